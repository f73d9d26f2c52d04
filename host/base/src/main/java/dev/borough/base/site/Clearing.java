package dev.borough.base.site;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Lookups;
import dev.borough.api.ecs.Search;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.api.placeholder.Transform;
import java.util.List;
import java.util.function.Consumer;

/** Finds the wild plants and rocks that give way to a building or a lot. */
public final class Clearing {
    private static final List<String> WILD = List.of("tree", "bush", "rock");

    private final Prefabs prefabs;
    private final Catalogue catalogue;
    private final Search objects;
    private final Lookup<Transform> transforms;
    private final Lookup<PrefabRef> refs;

    public Clearing(Lookups setup, Prefabs prefabs) {
        this.prefabs = prefabs;
        catalogue = new Catalogue(setup);
        objects = setup.search(PrefabRef.class);
        transforms = setup.read(Transform.class);
        refs = setup.read(PrefabRef.class);
    }

    public void under(Entity prefab, float x, float z, float yaw, Consumer<Entity> remover) {
        Footprint footprint = catalogue.of(prefab).at(x, z, yaw);
        for (Entity object : objects.within(x, z, footprint.radius())) {
            Transform at = transforms.get(object);
            PrefabInfo kind = prefabs.of(refs.get(object).prefab);
            if (WILD.stream().anyMatch(kind::hasTag) && footprint.overlaps(Footprint.of(at.x, at.z, 0, 0, 0)))
                remover.accept(object);
        }
    }
}
