shardwise_folder(game USES support)
