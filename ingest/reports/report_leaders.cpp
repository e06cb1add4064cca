#include "ingest/reports/report_leaders.h"

#include <algorithm>
#include <functional>

#include "account/assumptions.h"
#include "account/fields.h"
#include "ingest/files/source.h"
#include "ingest/reports/comparison.h"

namespace shardwise {
namespace {

// Tries leaders of one class against the figures.
struct LeaderFit {
  const Account& account;
  const DisplayedPanel& displayed;
  const Layers& layers;
  const Panel& floor;
  TroopClass line;

  bool fits(const LeaderBuild& build) const {
    const Peeled peeled = displayed.peel_under(led_by(layers, line, build));
    const bool below_floor = std::ranges::any_of(displayed.figures(), [&](const DisplayedPanel::Figure& figure) {
      return figure.line == line && peeled.vector[line][figure.stat] < floor[line][figure.stat];
    });
    return !below_floor && !std::ranges::contains(peeled.faults, line, &NegativeRemainder::line);
  }

  // Those that fit, strongest first.
  std::vector<LeaderBuild> fitting(std::vector<LeaderBuild> builds) const {
    std::erase_if(builds, [&](const LeaderBuild& build) { return !fits(build); });
    std::ranges::stable_sort(builds, std::greater{}, strength_of);
    return builds;
  }

  static Percent strength_of(const LeaderBuild& build) { return hero_of(build.hero).star_bonus(build.step); }

  // A portrait in a skin is not recognised, but its stars and widget still narrow the choice.
  static void narrow(std::vector<LeaderBuild>& builds, const SeenLeader& seen) {
    const auto keep_if_any = [&](auto wanted) {
      if (std::ranges::any_of(builds, wanted)) std::erase_if(builds, std::not_fn(wanted));
    };
    if (seen.widget > WidgetLevel{0})
      keep_if_any([](const LeaderBuild& build) { return hero_of(build.hero).widget.has_value(); });
    keep_if_any([&](const LeaderBuild& build) { return build.step == seen.step; });
    for (LeaderBuild& build : builds) {
      build.step = seen.step.value_or(build.step);
      if (hero_of(build.hero).widget) build.widget = seen.widget.value_or(build.widget);
    }
  }

  void assume_hero(ClassLeader& leader, const SeenLeader* seen) const {
    std::vector<LeaderBuild> owned;
    std::vector<LeaderBuild> unseen;
    for (const Hero& hero : heroes()) {
      if (hero.troop_class != line || hero.generation > account.generation) continue;
      if (const AccountHero* held = account.owned(hero.id)) owned.push_back({hero.id, held->star_step, held->widget});
      // Heroes who are sold for money alone are no fair guess.
      if (account.owned(hero.id) == nullptr && !account.knows(field::locked(hero.id)) && hero.takes_general_shards)
        unseen.push_back({hero.id, usual_stars(account)});
    }
    if (seen != nullptr) {
      narrow(owned, *seen);
      narrow(unseen, *seen);
    }
    leader.unrecognised = seen != nullptr;
    leader.stand_in = owned.empty();
    const std::vector<LeaderBuild> stand_ins = fitting(unseen);
    const std::vector<LeaderBuild> likely = leader.stand_in ? stand_ins : fitting(owned);
    if (!likely.empty()) leader.build = leader.strongest = likely.front();
    if (likely.size() > 1 && !leader.stand_in) leader.weaker = likely[1];
    if (!stand_ins.empty() && (!leader.build || strength_of(stand_ins.front()) > strength_of(*leader.build))) {
      leader.strongest = stand_ins.front();
    }
    leader.widget_known =
        (seen != nullptr && seen->widget) || (leader.build && account.knows(field::widget(leader.build->hero)));
  }

  void assume_stars(ClassLeader& leader) const {
    const auto highest_that_fits = [&](LeaderBuild build, StarStep from) {
      build.step = from;
      while (build.step.value > 0 && !fits(build)) --build.step.value;
      return build;
    };
    leader.build = highest_that_fits(*leader.build, leader.build->step);
    leader.strongest = highest_that_fits(*leader.build, {StarStep::kMax});
    leader.weaker = highest_that_fits(*leader.build, {});
  }
};

// The report shows the hero as at that time. A typed value that is lower corrects the reading; a higher one is growth.
ClassLeader known_leader(HeroId hero, const SeenLeader* seen, const Account& account) {
  const AccountHero* held = account.owned(hero);
  const AccountHero now = held == nullptr ? AccountHero{.star_step = usual_stars(account)} : *held;
  ClassLeader leader{.build = LeaderBuild{hero, now.star_step, now.widget},
                     .stars_known = account.knows(field::stars(hero)),
                     .widget_known = account.knows(field::widget(hero))};
  if (seen == nullptr) return leader;
  if (seen->step) leader.build->step = leader.stars_known ? std::min(*seen->step, now.star_step) : *seen->step;
  if (seen->widget) leader.build->widget = leader.widget_known ? std::min(*seen->widget, now.widget) : *seen->widget;
  leader.stars_known |= seen->step.has_value();
  leader.widget_known |= seen->widget.has_value();
  leader.crop = seen->from.crop(crop_box(*seen->row));
  return leader;
}

GearSet gear_worn(TroopClass line, const SeenLeader* seen, const Account& account) {
  GearSet worn = seen == nullptr ? GearSet{} : seen->gear;
  for (const GearSlot slot : kEvery<GearSlot>) {
    if (account.knows(field::gear(line, slot))) worn[slot] = account.gear[line][slot];
  }
  return worn;
}

}  // namespace

Layers led_by(Layers layers, TroopClass line, const std::optional<LeaderBuild>& leader) {
  const auto class_of = [](const LeaderBuild& build) { return hero_of(build.hero).troop_class; };
  std::erase_if(layers.leaders, [&](const LeaderBuild& build) { return class_of(build) == line; });
  if (leader) layers.leaders.insert(std::ranges::upper_bound(layers.leaders, line, {}, class_of), *leader);
  return layers;
}

ReportLeaders leaders_of(const Report& report, const ReportCorrections& typed, const Account& account,
                         const DisplayedPanel& displayed, Layers layers, const Panel& floor) {
  const SeenMarch march = march_in(report.comparisons, ocr::Column::Left);
  const Provenance as_typed{Origin::Typed, std::string(kCorrectionsFileName)};
  ReportLeaders leaders;
  for (const TroopClass line : kEvery<TroopClass>) {
    const SeenLeader* seen = march.leaders[line] ? &*march.leaders[line] : nullptr;
    layers.gear[line] = leaders.gear[line] = gear_worn(line, seen, account);
    const LeaderFit fit{account, displayed, layers, floor, line};
    ClassLeader& leader = leaders.by_class[line];
    if (typed.leaders[line]) {
      leader = known_leader(*typed.leaders[line], seen, account);
      leader.provenance = as_typed;
    } else if (typed.other_leaders_vacant) {
      leader.provenance = as_typed;
    } else if (seen != nullptr && seen->hero != nullptr) {
      leader = known_leader(seen->hero->id, seen, account);
      leader.provenance = {Origin::Read, seen->from.file()};
    } else {
      fit.assume_hero(leader, seen);
      if (seen == nullptr && march.others_look_vacant) leader = {.looks_vacant = true, .strongest = leader.strongest};
    }
    if (leader.build && leader.provenance.origin != Origin::Assumed && !leader.stars_known) fit.assume_stars(leader);
  }
  return leaders;
}

}  // namespace shardwise
