shardwise_folder(account USES peel)
