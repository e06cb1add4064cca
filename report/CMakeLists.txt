shardwise_folder(report USES search ingest)
