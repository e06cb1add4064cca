shardwise_folder(peel USES game engine)
