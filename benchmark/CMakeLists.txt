shardwise_folder(benchmark USES account)
