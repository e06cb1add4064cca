#include "ingest/reports/report_peel.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "account/assumptions.h"
#include "account/fields.h"
#include "ingest/claims/army.h"
#include "ingest/files/source.h"
#include "ingest/reports/report_leaders.h"
#include "ingest/reports/specials.h"
#include "peel/buffs.h"

namespace shardwise {
namespace {

using Reason = AssumptionReason;

SupposedLeader supposed(TroopClass line, const std::optional<LeaderBuild>& build) {
  return build ? SupposedLeader{line, build->hero, build->step, build->widget} : SupposedLeader{line};
}

// The likeliest first. A defence on a tile has no widget skills, like a solo attack.
std::vector<Role> possible_roles(const Report& report) {
  const bool is_joint = is_joint_army(report);
  if (report.role() == ocr::BattleRole::Defender) {
    return is_joint ? std::vector{Role::Defender} : std::vector{Role::Defender, Role::Solo};
  }
  if (report.role() == ocr::BattleRole::Attacker) {
    return is_joint ? std::vector{Role::Rally} : std::vector{Role::Solo, Role::Rally};
  }
  return is_joint ? std::vector{Role::Rally, Role::Defender} : std::vector{Role::Solo, Role::Rally, Role::Defender};
}

class ReportPeeler {
 public:
  ReportPeeler(const Report& report, const ReportCorrections& typed, const Account& account)
      : typed_(typed),
        account_(account),
        roles_(possible_roles(report)),
        result_{report, DisplayedPanel(report, typed)} {}

  PeeledReport peel(const Panel& floor) && {
    const Specials specials = specials_of(result_.report, ocr::Column::Left, typed_);
    layers() = {.role = typed_.role.value_or(roles_.front()),
                .passives = account_.passives(),
                .own_buffs = specials.own,
                .enemy_penalties = specials.penalties,
                .shown_widget_skills = specials.widget_skills};
    leaders_ = leaders_of(result_.report, typed_, account_, displayed(), layers(), floor);
    layers().gear = leaders_.gear;
    for (const TroopClass line : kEvery<TroopClass>) layers() = led_by(layers(), line, leaders_.by_class[line].build);
    result_.peeled = displayed().peel_under(layers());
    result_.no_owned_hero_fits = std::ranges::all_of(leaders_.by_class, [](const ClassLeader& leader) {
      return !leader.build && !leader.stand_in && leader.provenance.origin == Origin::Assumed;
    });

    list_figures();
    state_leaders();
    state_buffs(specials);
    state_role();
    for (const TroopClass line : kEvery<TroopClass>) state_widget(line);
    state_passives();
    state_pairing();
    return std::move(result_);
  }

 private:
  Layers& layers() { return result_.layers; }
  const DisplayedPanel& displayed() const { return result_.displayed; }

  Alternative under(const Layers& other, Alternative alternative = {}) {
    alternative.changes = displayed().changes_between(layers(), other);
    return alternative;
  }

  // Whatever an end would change rests on the assumption too.
  void state(Assumption assumption) {
    for (const Alternative& end : assumption.ends) {
      for (const Assignment& change : end.changes) {
        if (!std::ranges::contains(assumption.fields, change.field)) assumption.fields.push_back(change.field);
      }
    }
    assumption.from_import = true;
    if (!assumption.fields.empty()) result_.assumptions.push_back(std::move(assumption));
  }

  void list_figures() {
    for (const auto& [line, stat, value, provenance, crop] : displayed().figures()) {
      result_.values.push_back({.line = line, .stat = stat, .value = value, .provenance = provenance, .crop = crop});
    }
  }

  static std::optional<Reason> doubt_about(const ClassLeader& leader) {
    if (leader.provenance.origin != Origin::Assumed) {
      return !leader.build || leader.stars_known ? std::nullopt : std::optional(Reason::LeaderStarsUnknown);
    }
    if (leader.looks_vacant) return Reason::LeaderLooksVacant;
    if (leader.unrecognised) return Reason::LeaderNotRecognised;
    if (leader.stand_in) return Reason::LeaderStandsIn;
    return leader.build ? Reason::StrongestThatFits : Reason::NoLeaderFits;
  }

  void state_leaders() {
    Assumption assumption{{AssumptionKind::ReportLeaders}};
    EnumArray<End, Layers> ends{{layers(), layers()}};
    for (const TroopClass line : kEvery<TroopClass>) {
      const ClassLeader& leader = leaders_.by_class[line];
      const auto doubt = doubt_about(leader);
      result_.values.push_back({.part = ReportPart::ClassLeader,
                                .line = line,
                                .value = supposed(line, leader.build),
                                .provenance = doubt ? Provenance{} : leader.provenance,
                                .doubt = doubt,
                                .crop = leader.crop});
      if (leader.build) assumption.heroes.push_back(leader.build->hero);
      if (!doubt) continue;
      assumption.assumed.leaders.push_back(supposed(line, leader.build));
      if (!std::ranges::contains(assumption.reasons, *doubt)) assumption.reasons.push_back(*doubt);
      assumption.fields.append_range(displayed().bonus_fields(line));
      for (const auto& [end, build] : {std::pair(End::Low, leader.strongest), std::pair(End::High, leader.weaker)}) {
        ends[end] = led_by(ends[end], line, build);
        assumption.ends[end].leaders.push_back(supposed(line, build));
      }
    }
    if (result_.report.comparisons.empty()) assumption.screenshot = Screenshot::HeroComparison;
    for (const End end : kEvery<End>) assumption.ends[end] = under(ends[end], assumption.ends[end]);
    state(std::move(assumption));
  }

  void state_buffs(const Specials& specials) {
    result_.values.append_range(specials.values);
    if (!specials.gap) return;
    const auto filled = [](BuffSizes known, const BuffSizes& largest) {
      for (const BuffKind kind : kEvery<BuffKind>) {
        for (const Stat stat : kEvery<Stat>) {
          if (known[kind][stat] == Percent{}) known[kind][stat] = largest[kind][stat];
        }
      }
      return known;
    };
    Layers buffed = layers();
    buffed.own_buffs = filled(specials.own, all_buffs().own);
    Layers penalised = layers();
    penalised.enemy_penalties = filled(specials.penalties, all_buffs().against_enemy);
    result_.values.push_back({.part = ReportPart::AllBuffs, .doubt = specials.gap});
    state({.id = {AssumptionKind::ReportBuffs},
           .reasons = {*specials.gap},
           .screenshot = Screenshot::SpecialBonuses,
           .ends = {{under(buffed), under(penalised)}}});
  }

  // The role matters through widget skills alone, and a popup lists those.
  void state_role() {
    const Role role = layers().role;
    const auto list_role = [&](const Provenance& provenance, std::optional<Reason> doubt = std::nullopt) {
      result_.values.push_back(
          {.part = ReportPart::FightRole, .value = role, .provenance = provenance, .doubt = doubt});
    };
    if (typed_.role) return list_role({Origin::Typed, std::string(kCorrectionsFileName)});
    const std::vector<Role> others(roles_.begin() + 1, roles_.end());
    if (others.empty()) return list_role({Origin::Read, result_.report.overviews.front().file()});
    if (layers().shown_widget_skills) return;
    const auto in_role = [&](Role other_role) {
      Layers other = layers();
      other.role = other_role;
      return other;
    };
    const auto skills_in = [&](Role each) {
      const StatBonuses skills = widget_skills(in_role(each), {});
      return std::accumulate(skills.begin(), skills.end(), Percent{});
    };
    const Role rival = std::ranges::max(others, {}, skills_in);
    const bool widgets_open = std::ranges::any_of(leaders_.by_class, [](const ClassLeader& leader) {
      return leader.provenance.origin == Origin::Assumed ||
             (leader.build && hero_of(leader.build->hero).widget && !leader.widget_known);
    });
    list_role({}, Reason::RoleNotShown);
    Assumption assumption{.id = {AssumptionKind::ReportRole},
                          .reasons = {Reason::RoleNotShown},
                          .screenshot = Screenshot::SpecialBonuses,
                          .fields = widgets_open ? displayed().bonus_fields() : std::vector<FieldId>{},
                          .assumed = {.role = role}};
    assumption.ends.values.fill(assumption.assumed);
    // More widget skills in the figures leave less for the player's own bonuses.
    assumption.ends[skills_in(rival) >= skills_in(role) ? End::Low : End::High] =
        under(in_role(rival), {.role = rival});
    state(std::move(assumption));
  }

  // A higher widget means a lower vector, since the report's figures hold both.
  void state_widget(TroopClass line) {
    const ClassLeader& leader = leaders_.by_class[line];
    if (!leader.build || leader.stand_in || leader.widget_known || !hero_of(leader.build->hero).widget) return;
    LeaderBuild best = *leader.build;
    best.widget = plausible_widget(account_, best.hero);
    while (best.widget.value > 0 && !displayed().peel_under(led_by(layers(), line, best)).faults.empty())
      --best.widget.value;
    if (best.widget.value == 0) return;
    Alternative high = under(led_by(layers(), line, best), {best.widget});
    high.changes.push_back({field::widget(best.hero), best.widget});
    state({.id = {.field = field::widget(best.hero)},
           .reasons = {Reason::WidgetInBonuses},
           .screenshot = Screenshot::HeroComparison,
           .heroes = {best.hero},
           .assumed = {WidgetLevel{}},
           .ends = {{Alternative{WidgetLevel{}}, high}}});
  }

  void state_passives() {
    std::vector<HeroId> unknown;
    Account at_most = account_;
    for (const Hero& hero : heroes()) {
      if (!hero.passive || account_.knows(field::stars(hero.id)) || account_.knows(field::locked(hero.id))) continue;
      unknown.push_back(hero.id);
      at_most.heroes[hero.id] = {.star_step = {StarStep::kMax}};
    }
    Layers other = layers();
    other.passives = at_most.passives();
    state({.id = {AssumptionKind::ReportPassives},
           .reasons = {Reason::PassiveStarsUnknown},
           .screenshot = Screenshot::Roster,
           .heroes = unknown,
           .ends = {{under(other), {}}}});
  }

  void state_pairing() {
    if (!result_.report.paired_by_order) return;
    std::vector<std::string> files{result_.report.file()};
    for (const auto& panel : result_.report.comparisons) files.push_back(panel.file());
    for (const auto& panel : result_.report.popups) files.push_back(panel.file());
    Layers unbuffed = layers();
    unbuffed.own_buffs = unbuffed.enemy_penalties = {};
    unbuffed.shown_widget_skills.reset();
    state({.id = {AssumptionKind::ReportPairing},
           .reasons = {Reason::PairedByOrder},
           .files = files,
           .fields = displayed().bonus_fields(),
           .ends = {{Alternative{}, under(unbuffed)}}});
  }

  const ReportCorrections& typed_;
  const Account& account_;
  std::vector<Role> roles_;
  PeeledReport result_;
  ReportLeaders leaders_;
};

}  // namespace

PeeledReport peel_report(const Report& report, const ReportCorrections& typed, const Account& account,
                         const Panel& floor) {
  return ReportPeeler(report, typed, account).peel(floor);
}

}  // namespace shardwise
