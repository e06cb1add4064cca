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

  Alternative under(std::string label, const Layers& other) {
    return {std::move(label), displayed().changes_between(layers(), other)};
  }

  // Whatever an end would change rests on the assumption too.
  void state(Assumption assumption) {
    for (const Alternative& end : assumption.ends) {
      for (const Setting& change : end.changes) {
        if (std::ranges::find(assumption.keys, change.key) == assumption.keys.end())
          assumption.keys.push_back(change.key);
      }
    }
    assumption.from_import = true;
    if (!assumption.keys.empty()) result_.assumptions.push_back(std::move(assumption));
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

  static std::string doubt_about(const ClassLeader& leader, TroopClass line) {
    if (leader.provenance.origin != Origin::Assumed) {
      return !leader.build || leader.stars_known ? "" : hero_of(leader.build->hero).name + "'s stars are not known.";
    }
    if (leader.looks_vacant) return fmt::format("Hero Comparison seems to show no {} hero.", name_of(line));
    if (leader.unrecognised) return "A portrait was not recognised, so its stars pick the likeliest hero.";
    if (leader.stand_in) return "Where no hero of a class was seen, a usual one stands in.";
    return leader.build ? "Each class is taken to be led by your strongest hero whom its figures allow."
                        : fmt::format("The {} figures are too low for any hero of yours.", name_of(line));
  }

  void state_leaders() {
    Assumption assumption{.id = "report.leaders", .subject = "The report's leaders"};
    std::vector<std::string> assumed;
    std::vector<std::string> keys;
    EnumArray<End, std::vector<std::string>> labels;
    EnumArray<End, Layers> ends{{layers(), layers()}};
    for (const TroopClass line : kEvery<TroopClass>) {
      const ClassLeader& leader = leaders_.by_class[line];
      const std::string doubt = doubt_about(leader, line);
      audit(fmt::format("report.leaders.{}", name_of(line)), title_text(line) + " leader", leader_text(leader.build),
            doubt.empty() ? leader.provenance : Provenance{}, doubt, leader.crop);
      keys.push_back(leader.build ? hero_of(leader.build->hero).key : "none");
      if (doubt.empty()) continue;
      assumed.push_back(leader_text(leader.build));
      if (assumption.reason.find(doubt) == std::string::npos)
        assumption.reason += (assumed.size() > 1 ? " " : "") + doubt;
      std::ranges::move(displayed().bonus_keys(line), std::back_inserter(assumption.keys));
      for (const auto& [end, build] : {std::pair(End::Low, leader.strongest), std::pair(End::High, leader.weaker)}) {
        ends[end] = led_by(ends[end], line, build);
        labels[end].push_back(leader_text(build));
      }
    }
    assumption.assumed = listed(assumed);
    if (result_.report.comparisons.empty()) assumption.screenshot = screenshot::kHeroComparison;
    assumption.setting = fmt::format("report.leaders={}", fmt::join(keys, ","));
    for (const End end : kEvery<End>) assumption.ends[end] = under(listed(labels[end]), ends[end]);
    state(std::move(assumption));
  }

  void state_buffs(const Specials& specials) {
    result_.audit.insert(result_.audit.end(), specials.audit.begin(), specials.audit.end());
    if (specials.gap.empty()) return;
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
    audit("report.buffs", "Buffs and penalties", assumed, {}, specials.gap);
    state({.id = "report.buffs",
           .subject = "Buffs and enemy penalties in the report",
           .assumed = assumed,
           .reason = specials.gap,
           .screenshot = std::string(screenshot::kSpecialBonuses),
           .setting = "report.buffs=none",
           .ends = {{under("every city and pet buff", buffed), under("every enemy penalty", penalised)}}});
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
    const std::string reason = "The table does not show it; it decides which widget skills are in the figures.";
    audit("report.role", "Role in the report", "solo", {}, reason);
    state(
        {.id = "report.role",
         .subject = "Your role in the report",
         .assumed = "a solo attack",
         .reason = reason,
         .screenshot = std::string(screenshot::kSpecialBonuses),
         .setting = "report.role=rally",
         .keys = widgets_open ? displayed().bonus_keys() : std::vector<std::string>{},
         .ends = {{under(likeliest == Role::Rally ? "a rally" : "a defence", in_role(likeliest)), {"a solo attack"}}}});
  }

  // A higher widget means a lower vector, since the report's figures hold both.
  void state_widget(TroopClass line) {
    const ClassLeader& leader = leaders_.by_class[line];
    if (!leader.build || leader.stand_in || leader.widget_known || !hero_of(leader.build->hero).widget) return;
    LeaderBuild best = *leader.build;
    best.widget = {WidgetLevel::kMax};
    while (best.widget.value > 0 && !displayed().peel_under(led_by(layers(), line, best)).faults.empty())
      --best.widget.value;
    Assumption assumption = widget_assumption(best.hero);
    assumption.reason = "It was not seen, so its stats stay among your own bonuses.";
    assumption.screenshot = screenshot::kHeroComparison;
    assumption.ends[End::High] = under(fmt::format("level {}", best.widget.value), led_by(layers(), line, best));
    assumption.ends[End::High].changes.push_back({assumption.id, std::to_string(best.widget.value)});
    state(std::move(assumption));
  }

  void state_passives() {
    std::vector<std::string> unknown;
    std::string setting;
    Account at_most = account_;
    for (const Hero& hero : heroes()) {
      if (!hero.passive || account_.knows(hero_key(hero.id, HeroPart::Stars))) continue;
      if (account_.knows(hero_key(hero.id, HeroPart::Locked))) continue;
      unknown.push_back(hero.name);
      setting = hero.key + ".stars=2";
      at_most.heroes[hero.id].star_step = {StarStep::kMax};
    }
    Layers other = layers();
    other.passives = at_most.passives();
    state({.id = "report.passives",
           .subject = "The account-wide bonus of " + listed(unknown),
           .assumed = "left among your own bonuses",
           .reason = "It is in every report, and without the hero's stars it cannot be taken out.",
           .screenshot = std::string(screenshot::kRoster),
           .setting = setting,
           .ends = {{under("that of five stars", other), {"as it is"}}}});
  }

  void state_pairing() {
    if (!result_.report.paired_by_order) return;
    std::vector<std::string> files;
    for (const auto* panels : {&result_.report.comparisons, &result_.report.popups}) {
      for (const Shot& panel : *panels) files.push_back(panel.file());
    }
    Layers unbuffed = layers();
    unbuffed.own_buffs = unbuffed.enemy_penalties = {};
    unbuffed.shown_widget_skills.reset();
    state({.id = "report.with",
           .subject = "Which screenshots go with " + result_.report.file(),
           .assumed = listed(files),
           .reason = "There are several reports, so they were paired by the order in which they were taken.",
           .setting = fmt::format("report.with={}", fmt::join(files, ",")),
           .keys = displayed().bonus_keys(),
           .ends = {{Alternative{"as paired"}, under("no special bonuses", unbuffed)}}});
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
