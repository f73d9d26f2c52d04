package dev.borough.view.live;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.possession.Controller;
import dev.borough.host.game.City;
import dev.borough.host.game.Inspector;
import dev.borough.view.figure.Figures;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The city that is being shown, with the readers that belong to it. A reload makes a new one. */
final class Stage {
    final City city;
    final World world;
    final Inspector inspector;
    final Figures figures;

    /** The player that the pages are. */
    final int player;

    private final Query1<Controller> controllers;

    Stage(City city, int player) {
        this.city = city;
        this.player = player;
        world = city.world();
        inspector = city.inspector();
        figures = new Figures(world, city.prefabs());
        controllers = world.query().read(Controller.class).build();
    }

    /** The host is always the first. */
    boolean isGuest() {
        return player != 1;
    }

    /** A component of the player's controller. */
    <T> Optional<T> ofController(Class<T> component) {
        List<Entity> own = new ArrayList<>();
        controllers.forEach((entity, controller) -> {
            if (controller.player == player) own.add(entity);
        });
        return own.stream().findFirst().flatMap(entity -> find(entity, component));
    }

    <T> Optional<T> find(Entity entity, Class<T> component) {
        return world.has(entity, component) ? Optional.of(world.get(entity, component)) : Optional.empty();
    }

    /** Of an object's prefab. */
    Optional<PrefabInfo> prefabOf(Entity object) {
        return find(object, PrefabRef.class)
                .filter(ref -> world.exists(ref.prefab))
                .map(ref -> city.prefabs().of(ref.prefab));
    }

    String idOf(Entity entity) {
        return HexFormat.of().toHexDigits(world.stableId(entity));
    }
}
