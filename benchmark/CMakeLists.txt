shardwise_folder(benchmark USES engine peel account LINKS TBB::tbb)
