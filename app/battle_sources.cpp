#include "app/battle_sources.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/saved_account.h"
#include "engine/battle/battle_file.h"
#include "ingest/enemy/known_fight.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise::app {
namespace {

[[noreturn]] void refuse(const Source& source, std::string_view sentence) {
  throw InputError(say(sentence, Json::object({{"name", source.name}})));
}

KnownFight written_fight(const Source& source, Side own) {
  const Battle battle = read_battle(json_of(source));
  return {FightSource::BattleFile, known_army_of(battle[own]), known_army_of(battle[enemy_of(own)])};
}

KnownFight pictured_fight(const Source& source, std::span<const Capture> captures) {
  return at_place(printable(source.name), [&] {
    if (std::optional<KnownFight> fight = fight_in(captures)) return *std::move(fight);
    const ocr::Reading* only = captures.size() == 1 ? &captures.front().picture->reading : nullptr;
    throw InputError(only != nullptr && only->error ? *only->error : say("army.refused.no_fight"));
  });
}

void type_all(KnownArmy& army, const std::vector<std::string>& values) {
  for (const std::string& value : values) type_into(army, value);
}

void ask_if_needed(const KnownArmy& army, Whose whose, const std::string& name) {
  if (const std::optional<ArmyFact> fact = fact_to_ask_for(army)) throw NeedsAnswer(ask_for(*fact, whose, name));
}

// A size typed for one side of a trial holds for the other too, unless that is typed as well.
void type_both_sides(KnownFight& fight, const TypedFight& typed) {
  const std::optional<SizeRange> usual = fight.own.size;
  if (fight.sizes_taken_as_equal) fight.own.size = fight.enemy.size = std::nullopt;
  type_all(fight.own, typed.own);
  type_all(fight.enemy, typed.enemy);
  if (!fight.sizes_taken_as_equal) return;
  fight.sizes_taken_as_equal = !fight.own.size || !fight.enemy.size;
  if (!fight.own.size) fight.own.size = fight.enemy.size ? fight.enemy.size : usual;
  if (!fight.enemy.size) fight.enemy.size = fight.own.size;
}

LoadedFight loaded(const FightInput& input, KnownFight fight, std::string name, const Rules& rules) {
  if (fight.source == FightSource::Scout) refuse(input.source, "army.refused.scout_is_no_battle");
  if (input.defends) fight.own_side = Side::Defender;
  const auto sizes = std::pair(fight.own.size, fight.enemy.size);
  type_both_sides(fight, input.typed);
  // What the game reported holds only for the armies that it reported.
  if (sizes != std::pair(fight.own.size, fight.enemy.size) || input.typed.buffs != FightBuffs{})
    fight.survivors.reset();
  ask_if_needed(fight.enemy, Whose::Enemy, name);
  ask_if_needed(fight.own, Whose::Own, name);
  PossibleFights fights = possible_fights(fight, fight.own_side.value_or(Side::Attacker), input.typed.buffs, rules);
  return {std::move(name), std::move(fight), input.typed.buffs, std::move(fights)};
}

std::pair<Troops, SizeOrigin> size_of(const AccountTroops& troops, bool alone, std::optional<Troops> typed) {
  if (!alone) {
    if (typed) return {*typed, SizeOrigin::Typed};
    return {group_size(troops), troops.rally_capacity ? SizeOrigin::RallyCapacity : SizeOrigin::UsualMarches};
  }
  const Troops wanted = typed.value_or(troops.march);
  const Troops most = most_within(troops.owned, wanted);
  if (most < wanted) return {most, SizeOrigin::TroopsOwned};
  return {wanted, typed ? SizeOrigin::Typed : SizeOrigin::March};
}

class SearchPreparer {
 public:
  SearchPreparer(const SearchInput& input, const Rules& rules, const TrialPlan& plan, Context& context)
      : input_(input),
        rules_(rules),
        plan_(plan),
        context_(context),
        own_(input.defends ? Side::Defender : Side::Attacker) {}

  PreparedSearch prepare() const {
    std::vector<std::pair<std::string, KnownFight>> enemies;
    for (const Source& source : input_.enemies) {
      KnownFight fight = fight_against(source);
      if (fight.source == FightSource::MysticTrial) return trial(source, std::move(fight));
      enemies.emplace_back(source.title, std::move(fight));
    }
    if (enemies.empty()) enemies.emplace_back();
    for (auto& [name, fight] : enemies) {
      type_all(fight.enemy, input_.typed.enemy);
      ask_if_needed(fight.enemy, Whose::Enemy, name);
    }
    PreparedSearch search = own_side();
    for (auto& [name, fight] : enemies) add_enemy(search, name, fight);
    return search;
  }

 private:
  KnownFight fight_against(const Source& source) const {
    if (!holds_pictures(source)) {
      return looks_like_an_account(text_of(source)) ? account_as_enemy(source) : written_fight(source, own_);
    }
    if (source.is_folder && !source.id.empty() && source.id == input_.account.id) return account_as_enemy(source);
    const std::vector<Capture> captures = read_captures(source, context_);
    const bool is_account = source.is_folder && !source.files.empty() && (captures.empty() || shows_a_roster(captures));
    return is_account ? account_as_enemy(source) : pictured_fight(source, captures);
  }

  // It fights as the player does: alone, or at the head of a rally or a garrison.
  KnownFight account_as_enemy(const Source& source) const {
    const Account account = load_account(source, {}, context_).account;
    KnownFight fight{.source = FightSource::Account, .enemy = known_army_of(account)};
    const Troops size = size_of(account.troops, input_.alone, std::nullopt).first;
    if (size == Troops{}) refuse(source, "army.refused.no_troops");
    fight.enemy.size = {size, size};
    if (input_.alone) fight.enemy.joiners.emplace();
    return fight;
  }

  PreparedSearch trial(const Source& source, KnownFight fight) const {
    if (input_.enemies.size() > 1) refuse(source, "army.refused.trial_among_others");
    FightInput as_fight{source, input_.typed};
    if (input_.troops)
      as_fight.typed.own.push_back(std::string(key_for(ArmyFact::Size)) + "=" + grouped(input_.troops->value));
    const LoadedFight trial = loaded(as_fight, std::move(fight), source.title, rules_);
    PreparedSearch search{.request = split_search(trial.fights, rules_, plan_),
                          .buffs = trial.buffs,
                          .size_origin = SizeOrigin::Trial,
                          .alone = true,
                          .sizes_taken_as_equal = trial.known.sizes_taken_as_equal};
    Enemy& enemy = search.request.enemies.front();
    enemy = {source.title, enemy.plausible, FightSource::MysticTrial, trial.known.enemy, {.rules = rules_}};
    return search;
  }

  PreparedSearch own_side() const {
    PreparedSearch search{.account = load_account(input_.account, input_.overrides, context_).account,
                          .buffs = input_.typed.buffs,
                          .alone = input_.alone,
                          .any_joiner = !input_.alone && !input_.joiners};
    const Holdings& holdings = *search.account;
    const Role attack = input_.alone ? Role::Solo : Role::Rally;
    search.request = {.holdings = holdings,
                      .role = input_.defends ? Role::Defender : attack,
                      .limits = input_.alone ? holdings.troops.owned : TroopLimits{},
                      .buffs = search.buffs.own.own,
                      .penalties_suffered = search.buffs.enemy.against_enemy,
                      .pinned = input_.pinned,
                      .benched = input_.benched,
                      .rules = rules_,
                      .plan = plan_};
    std::tie(search.request.troops, search.size_origin) = size_of(holdings.troops, input_.alone, input_.troops);
    if (search.request.troops == Troops{}) refuse(input_.account, "army.refused.no_troops");
    if (!input_.alone) search.request.joiners = joiners_in(input_.joiners.value_or(JoinerPool{}), holdings);
    return search;
  }

  void add_enemy(PreparedSearch& search, const std::string& name, const KnownFight& fight) const {
    SearchRequest& request = search.request;
    const ArmySetting setting{.side = enemy_of(own_),
                              .faces_group = !input_.alone,
                              .generation = request.holdings.generation,
                              .neighbour = request.holdings.troops.usual_kind(),
                              .buffs = larger_of(fight.enemy.in_bonus.own_buffs, search.buffs.enemy.own),
                              .penalties_suffered = search.buffs.own.against_enemy,
                              .rules = rules_};
    request.enemies.push_back(make_enemy(name, fight.source, fight.enemy, setting));
    request.penalties_suffered = larger_of(request.penalties_suffered, fight.enemy.penalties);
  }

  const SearchInput& input_;
  const Rules& rules_;
  const TrialPlan& plan_;
  Context& context_;
  Side own_;
};

}  // namespace

NeedsAnswer::NeedsAnswer(const BattleAnswer& asked)
    : InputError(asked.words.headline), question_(std::make_shared<const Answer>(answer_of(asked))) {}

LoadedFight load_fight(const FightInput& input, const Rules& rules, Context& context) {
  const Source& source = input.source;
  if (source.name.empty() && source.files.empty()) return loaded(input, {}, "", rules);
  KnownFight fight = holds_pictures(source) ? pictured_fight(source, read_captures(source, context))
                                            : written_fight(source, input.defends ? Side::Defender : Side::Attacker);
  return loaded(input, std::move(fight), source.title, rules);
}

LoadedFight load_fight(const FightInput& input, std::span<const Capture> captures, const Rules& rules) {
  return loaded(input, pictured_fight(input.source, captures), captures.front().file, rules);
}

PreparedSearch prepare_search(const SearchInput& input, const Rules& rules, const TrialPlan& plan, Context& context) {
  return SearchPreparer(input, rules, plan, context).prepare();
}

Answer answer_of(const BattleAnswer& answer, std::vector<OutputFile> files) {
  return {answer.json(), answer.text(), std::move(files)};
}

}  // namespace shardwise::app
