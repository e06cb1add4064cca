shardwise_folder(account USES game peel)
