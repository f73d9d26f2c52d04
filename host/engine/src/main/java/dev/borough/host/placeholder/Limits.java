package dev.borough.host.placeholder;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.api.placeholder.SubObjectElement;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.type.Registry;

/** What mods may put in this package's components. Each value is checked as it is written, so its author gets the blame. */
final class Limits {
    private Limits() {}

    static void enforce(Registry registry, PrefabTable prefabs) {
        registry.validate(CreationDefinition.class, definition -> {
            requirePrefab(prefabs, definition.prefab, "CreationDefinition");
            requireNonNull(definition.source, "CreationDefinition.source is null");
        });
        registry.validate(PrefabRef.class, ref -> requirePrefab(prefabs, ref.prefab, "PrefabRef"));
        registry.validate(ObjectDefinition.class, Limits::requireFinite);
        registry.validate(SpawnableObjectData.class, data -> requireWeight(data.probability, "a prefab"));
        registry.validate(SubObjectElement.class, element -> {
            requirePrefab(prefabs, element.prefab, "SubObjectElement");
            requireFinite(SubObjects.poseOf(element).toDefinition());
        });
        registry.validate(PlaceholderObjectElement.class, element -> {
            requirePrefab(prefabs, element.prefab, "PlaceholderObjectElement");
            if (element.probability != PlaceholderObjectElement.OWN_PROBABILITY)
                requireWeight(element.probability, "a variation");
        });
    }

    static void requireWeight(int weight, Object of) {
        if (weight < 0 || weight > SpawnableObjectData.MAX_PROBABILITY) {
            throw new IllegalArgumentException(
                    "the weight of " + of + " is " + weight + ", but must be from 0 to 1,000,000");
        }
    }

    static Named requirePrefab(PrefabTable prefabs, Entity entity, String holder) {
        Named prefab = prefabs.prefabOf(entity);
        if (prefab != null) return prefab;
        throw new IllegalArgumentException(
                holder + " names " + entity + ", which is no prefab: use mod.prefabs().get(id).entity()");
    }

    static boolean isFinite(ObjectDefinition pose) {
        return Double.isFinite((double) pose.x + pose.y + pose.z + pose.yaw + pose.pitch + pose.roll);
    }

    static void requireFinite(ObjectDefinition pose) {
        if (!isFinite(pose)) {
            throw new IllegalArgumentException("an object's position and rotation must be finite numbers");
        }
    }
}
