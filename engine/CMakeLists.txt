shardwise_folder(engine USES game LINKS hwy::hwy)
# A new effect kind must not compile until every switch over the kinds handles it.
target_compile_options(shardwise_engine PRIVATE -Werror=switch)
