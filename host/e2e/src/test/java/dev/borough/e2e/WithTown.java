package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.action.Ruling;
import dev.borough.host.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A test of the base game, in which one plays. */
abstract class WithTown extends WithMods {
    City city;
    World world;

    void play(CityBuilder builder) {
        city = keep(builder.create());
        world = city.world();
    }

    @AfterEach
    void noModHasFailed() {
        if (city != null) assertThat(city.report().problems()).noneMatch(Problem::isError);
    }

    /** Runs a frame without a tick. */
    Ruling take(int player, Object action) {
        return take(city, player, action);
    }

    Entity put(String prefab, float x, float z) {
        Entity object =
                world.create(CreationDefinition.of(city.prefabs().get(prefab).entity()), Transform.at(x, 0, z));
        city.settle();
        return object;
    }

    List<Entity> all(Class<?> component) {
        List<Entity> found = new ArrayList<>();
        world.query().withAll(component).build().forEach(found::add);
        return found;
    }

    <T> T singleton(Class<T> component) {
        return world.get(world.city(), component);
    }

    /** A mod that only patches one prefab's components. */
    static ModJar patch(String prefab, String components) {
        return ModJar.of("patch")
                .data("{'patches': [{'prefab': '" + prefab + "', 'set': {'components': " + components + "}}]}");
    }

    static BaseActions.Possess possess(Entity target) {
        BaseActions.Possess possess = new BaseActions.Possess();
        possess.target = target;
        return possess;
    }

    static BaseActions.Steer steer(float forward, float right, float yaw, float pitch) {
        BaseActions.Steer steer = new BaseActions.Steer();
        steer.forward = forward;
        steer.right = right;
        steer.yaw = yaw;
        steer.pitch = pitch;
        return steer;
    }

    static BaseActions.Bulldoze bulldoze(Entity target) {
        BaseActions.Bulldoze bulldoze = new BaseActions.Bulldoze();
        bulldoze.target = target;
        return bulldoze;
    }

    /** For {@code base:place} and {@code base:zone}. */
    static String at(String action, String prefab, float x, float z) {
        return ModJar.json("{'action': 'base:%s', 'with': {'prefab': 'base:%s', 'x': %s, 'z': %s}}"
                .formatted(action, prefab, x, z));
    }
}
