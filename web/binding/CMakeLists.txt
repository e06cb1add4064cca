shardwise_folder(binding USES app)
