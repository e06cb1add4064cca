shardwise_folder(game USES support)
# A new effect kind must not compile until every switch over the kinds handles it.
target_compile_options(shardwise_game PRIVATE -Werror=switch)
