shardwise_folder(search USES benchmark)
