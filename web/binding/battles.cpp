#include "web/binding/battles.h"

#include "app/battles.h"
#include "support/text.h"

namespace shardwise::web {
namespace {

constexpr std::string_view kEnemyGroup = "enemy";
constexpr std::int64_t kTrials = 1000;

app::TypedFight typed_fight(const Question& question) {
  app::TypedFight typed{question.texts("own"), question.texts("enemy")};
  for (const std::string& buff : question.texts("own_buffs")) add_typed_buffs(typed.buffs.own, buff);
  for (const std::string& buff : question.texts("enemy_buffs")) add_typed_buffs(typed.buffs.enemy, buff);
  return typed;
}

app::FightInput fight_input(const Question& question) { return {question.source(kEnemyGroup), typed_fight(question)}; }

}  // namespace

app::Answer counter(const Question& question) {
  app::SearchInput input{.account = question.source(),
                         .overrides = question.overrides(),
                         .typed = typed_fight(question),
                         .defends = question.flag("defends"),
                         .alone = question.flag("alone"),
                         .benched = question.heroes("exclude")};
  if (Source enemy = question.source(kEnemyGroup); !enemy.files.empty()) input.enemies.push_back(std::move(enemy));
  if (const std::string troops = question.text("troops"); !troops.empty()) {
    input.troops = Troops{parse_count(troops, 1, Troops::kMax)};
  }
  return app::best_lineups({.input = std::move(input), .rules = question.rules(), .with_page = true}, question.context);
}

app::Answer fight(const Question& question) {
  const FightOptions options{.mode = FightMode::MonteCarlo, .trials = kTrials, .with_rounds = true};
  return app::fight({fight_input(question), question.rules(), options}, question.context);
}

app::Answer splits(const Question& question) {
  return app::splits({.input = fight_input(question), .rules = question.rules(), .with_map = true}, question.context);
}

}  // namespace shardwise::web
