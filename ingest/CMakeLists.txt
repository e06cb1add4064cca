shardwise_folder(ingest USES ocr peel account LINKS TBB::tbb)
