shardwise_folder(report USES benchmark ingest)
