shardwise_folder(game EXPOSES fmt::fmt LINKS nlohmann_json::nlohmann_json)
