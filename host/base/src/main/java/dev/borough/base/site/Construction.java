package dev.borough.base.site;

import dev.borough.api.ModContext;
import dev.borough.api.action.ActionHandler;
import dev.borough.api.action.Actions;
import dev.borough.api.action.Plan;
import dev.borough.api.action.Rule;
import dev.borough.api.base.BaseActions;
import dev.borough.api.base.Clearance;
import dev.borough.api.base.Road;
import dev.borough.api.base.Treasury;
import dev.borough.api.base.Water;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.EventHandler;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.possession.CameraShot;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Registers placing, bulldozing and zoning, the rules that every action's plan must meet, and the paying for it. */
public final class Construction {
    private Construction() {}

    public static void setUp(ModContext mod) {
        Actions actions = mod.actions();
        actions.add(BaseActions.Place.class, setup -> placing(new Clearing(setup, mod.prefabs())));
        actions.add(BaseActions.Bulldoze.class, setup -> (bulldoze, act) -> act.remove(bulldoze.target));
        actions.add(BaseActions.Zone.class, setup -> new Zoning(setup, mod.prefabs()));

        actions.rule("changeable", Plan.class, Construction::changeable);
        actions.rule("clear_ground", Plan.class, Construction::clearGround);
        actions.rule(
                "roadside",
                Plan.class,
                setup -> (plan, request) ->
                        plan.action().equals("base:zone") && plan.placed().isEmpty()
                                ? "there is no room for such a lot beside a road here"
                                : null);
        actions.rule("funds", Plan.class, Construction::funds);

        mod.provide(Clearance.class, Sites::new);
        mod.systems().on("payment", Plan.class, Construction::payment);
    }

    private static ActionHandler<BaseActions.Place> placing(Clearing clearing) {
        return (place, act) -> {
            clearing.under(place.prefab, place.x, place.z, place.yaw, act::remove);
            act.place(place.prefab, place.x, place.z, place.yaw);
        };
    }

    private static Rule<Plan> changeable(SystemSetup setup) {
        Lookup<PrefabRef> refs = setup.read(PrefabRef.class);
        List<Lookup<?>> fixed = List.of(setup.read(Road.class), setup.read(Water.class), setup.read(CameraShot.class));
        return (plan, request) -> {
            if (!plan.removed().stream().allMatch(refs::has)) return "that is no object";
            Stream<Entity> all = Stream.concat(
                    plan.removed().stream(), plan.placed().stream().map(Plan.Placement::prefab));
            return all.anyMatch(entity -> fixed.stream().anyMatch(kind -> kind.has(entity)))
                    ? "roads, water and cameras cannot be placed or removed"
                    : null;
        };
    }

    private static Rule<Plan> clearGround(SystemSetup setup) {
        Sites sites = new Sites(setup);
        return (plan, request) -> plan.placed().stream()
                .map(at -> sites.obstacle(at.prefab(), at.x(), at.z(), at.yaw()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Rule<Plan> funds(SystemSetup setup) {
        Catalogue catalogue = new Catalogue(setup);
        Singleton<Treasury> treasury = setup.readSingleton(Treasury.class);
        return (plan, request) -> {
            long cost = cost(plan, catalogue);
            double funds = treasury.get().funds;
            return cost > 0 && cost > funds ? "it costs " + cost + ", and the town has " + (long) funds : null;
        };
    }

    private static EventHandler<Plan> payment(SystemSetup setup) {
        Catalogue catalogue = new Catalogue(setup);
        Singleton.Writable<Treasury> treasury = setup.writeSingleton(Treasury.class);
        return (plan, frame) -> treasury.update(money -> money.funds -= (double) cost(plan, catalogue));
    }

    private static long cost(Plan plan, Catalogue catalogue) {
        return plan.placed().stream()
                .mapToLong(at -> catalogue.of(at.prefab()).price())
                .sum();
    }
}
