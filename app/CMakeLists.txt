shardwise_folder(app USES report)
