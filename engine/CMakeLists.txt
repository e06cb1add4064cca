find_package(hwy REQUIRED)
shardwise_folder(engine USES game LINKS hwy::hwy)
