#include "ingest/reports/report_peel.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "game/wording.h"
#include "ingest/files/source.h"
#include "ingest/reports/report_leaders.h"
#include "ingest/reports/specials.h"

namespace shardwise {
namespace {

std::string leader_text(const std::optional<LeaderBuild>& build) {
  if (!build) return "no hero";
  const std::string widget = build->widget.value > 0 ? fmt::format(", widget {}", build->widget.value) : "";
  return fmt::format("{} ({}{})", hero_of(build->hero).name, stars_text(build->step), widget);
}

using Reason = AssumptionReason;

SupposedLeader supposed(TroopClass line, const std::optional<LeaderBuild>& build) {
  return build ? SupposedLeader{line, build->hero, build->step, build->widget} : SupposedLeader{line};
}

class ReportPeeler {
 public:
  ReportPeeler(const Report& report, const ReportCorrections& typed, const Account& account)
      : typed_(typed), account_(account), result_{report, DisplayedPanel(report, typed)} {}

  PeeledReport peel(const Panel& floor) && {
    const Specials specials = specials_of(result_.report.popups, typed_);
    layers() = {.role = typed_.role.value_or(Role::Solo),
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

    audit_figures();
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
        if (std::ranges::count(assumption.fields, change.field) == 0) assumption.fields.push_back(change.field);
      }
    }
    assumption.from_import = true;
    if (!assumption.fields.empty()) result_.assumptions.push_back(std::move(assumption));
  }

  void audit(std::string key, std::string label, std::string shown, Provenance provenance, std::string note = "",
             Thumbnail crop = {}) {
    result_.audit.push_back({AuditGroup::Report, std::move(key), std::move(label), std::move(shown),
                             std::move(provenance), std::move(note), std::move(crop)});
  }

  void audit_figures() {
    for (const auto& [line, stat, value, provenance, crop] : displayed().figures()) {
      audit(displayed_key(line, stat), fmt::format("Displayed {} {}", name_of(line), name_of(stat)),
            fmt::format("{:+.1f}%", value.points), provenance, "", crop);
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
      audit(fmt::format("report.leaders.{}", name_of(line)), title_text(line) + " leader", leader_text(leader.build),
            doubt ? Provenance{} : leader.provenance, "", leader.crop);
      if (leader.build) assumption.heroes.push_back(leader.build->hero);
      if (!doubt) continue;
      assumption.assumed.leaders.push_back(supposed(line, leader.build));
      if (std::ranges::count(assumption.reasons, *doubt) == 0) assumption.reasons.push_back(*doubt);
      std::ranges::move(displayed().bonus_keys(line), std::back_inserter(assumption.fields));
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
    result_.audit.insert(result_.audit.end(), specials.audit.begin(), specials.audit.end());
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
    buffed.own_buffs = filled(specials.own, largest_buffs(false));
    Layers penalised = layers();
    penalised.enemy_penalties = filled(specials.penalties, largest_buffs(true));
    const std::string assumed = specials.audit.empty() ? "none" : "only those that were read";
    audit("report.buffs", "Buffs and penalties", assumed, {});
    state({.id = {AssumptionKind::ReportBuffs},
           .reasons = {*specials.gap},
           .screenshot = Screenshot::SpecialBonuses,
           .ends = {{under(buffed), under(penalised)}}});
  }

  // The role matters through widget skills alone, and a popup lists those.
  void state_role() {
    if (typed_.role) {
      return audit("report.role", "Role in the report", std::string(name_of(*typed_.role)),
                   {Origin::Typed, std::string(kCorrectionsFileName)});
    }
    if (layers().shown_widget_skills) return;
    const auto in_role = [&](Role role) {
      Layers other = layers();
      other.role = role;
      return other;
    };
    const Role likeliest = std::ranges::max({Role::Rally, Role::Defender}, {}, [&](Role role) {
      const StatBonuses skills = widget_skills(in_role(role), {});
      return std::accumulate(skills.begin(), skills.end(), Percent{});
    });
    const bool widgets_open = std::ranges::any_of(leaders_.by_class, [](const ClassLeader& leader) {
      return leader.provenance.origin == Origin::Assumed ||
             (leader.build && hero_of(leader.build->hero).widget && !leader.widget_known);
    });
    audit("report.role", "Role in the report", "solo", {});
    state({.id = {AssumptionKind::ReportRole},
           .reasons = {Reason::RoleNotShown},
           .screenshot = Screenshot::SpecialBonuses,
           .fields = widgets_open ? displayed().bonus_keys() : std::vector<FieldId>{},
           .assumed = {.role = Role::Solo},
           .ends = {{under(in_role(likeliest), {.role = likeliest}), {.role = Role::Solo}}}});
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
    for (const auto* panels : {&result_.report.comparisons, &result_.report.popups}) {
      for (const Shot& panel : *panels) files.push_back(panel.file());
    }
    Layers unbuffed = layers();
    unbuffed.own_buffs = unbuffed.enemy_penalties = {};
    unbuffed.shown_widget_skills.reset();
    state({.id = {AssumptionKind::ReportPairing},
           .reasons = {Reason::PairedByOrder},
           .files = files,
           .fields = displayed().bonus_keys(),
           .ends = {{Alternative{}, under(unbuffed)}}});
  }

  const ReportCorrections& typed_;
  const Account& account_;
  PeeledReport result_;
  ReportLeaders leaders_;
};

}  // namespace

PeeledReport peel_report(const Report& report, const ReportCorrections& typed, const Account& account,
                         const Panel& floor) {
  return ReportPeeler(report, typed, account).peel(floor);
}

}  // namespace shardwise
