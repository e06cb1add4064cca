shardwise_folder(peel USES engine)
