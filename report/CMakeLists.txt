shardwise_folder(report USES search ingest LINKS nlohmann_json::nlohmann_json)
