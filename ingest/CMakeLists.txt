shardwise_folder(ingest USES ocr account LINKS nlohmann_json::nlohmann_json)
