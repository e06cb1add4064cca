shardwise_folder(engine USES game LINKS hwy::hwy)
