shardwise_folder(ingest USES ocr account)
