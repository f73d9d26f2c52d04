package dev.borough.host.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Deleted;
import dev.borough.api.placeholder.MapKey;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.ObjectRequirementElement;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PickAgain;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.api.placeholder.Strip;
import dev.borough.api.placeholder.SubObjectElement;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.placeholder.Updated;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.CityTag;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.scene.Geography;
import dev.borough.host.scene.MapInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components that this package works with, in one city. */
final class Parts {
    final EntityWorld world;
    final Storage storage;
    final PrefabTable prefabs;
    final Geography geography;
    final Column<Transform> transform;
    final Column<Owner> owner;
    final Column<Node> node;
    final Column<Strip> strip;
    final Column<MapKey> key;
    final Column<PrefabRef> prefabRef;
    final Column<Origin> origin;
    final Column<Placeholder> placeholder;
    final Column<PickAgain> pickAgain;
    final Column<Updated> updated;
    final Column<Deleted> deleted;
    final Column<CreationDefinition> definition;
    final Column<ObjectDefinition> pose;
    final Column<PlaceholderObjectElement> variation;
    final Column<SpawnableObjectData> spawnable;
    final Column<ObjectRequirementElement> requirement;
    final Column<SubObjectElement> subObject;
    final Column<MapInfo> map;

    final @Nullable Watch watch;

    Parts(EntityWorld world, PrefabTable prefabs, Geography geography, @Nullable Watch watch) {
        this.geography = geography;
        this.watch = watch;
        this.world = world;
        this.prefabs = prefabs;
        storage = world.storage;
        transform = new Column<>(storage, Transform.class);
        owner = new Column<>(storage, Owner.class);
        node = new Column<>(storage, Node.class);
        strip = new Column<>(storage, Strip.class);
        key = new Column<>(storage, MapKey.class);
        prefabRef = new Column<>(storage, PrefabRef.class);
        origin = new Column<>(storage, Origin.class);
        placeholder = new Column<>(storage, Placeholder.class);
        pickAgain = new Column<>(storage, PickAgain.class);
        updated = new Column<>(storage, Updated.class);
        deleted = new Column<>(storage, Deleted.class);
        definition = new Column<>(storage, CreationDefinition.class);
        pose = new Column<>(storage, ObjectDefinition.class);
        variation = new Column<>(storage, PlaceholderObjectElement.class);
        spawnable = new Column<>(storage, SpawnableObjectData.class);
        requirement = new Column<>(storage, ObjectRequirementElement.class);
        subObject = new Column<>(storage, SubObjectElement.class);
        map = new Column<>(storage, MapInfo.class);
    }

    /** The entities with some components and without others, leaving out templates, the deleted and the city itself. */
    Filter living(List<Class<?>> all, Class<?>... none) {
        List<Class<?>> others = new ArrayList<>(List.of(Prefab.class, Deleted.class, CityTag.class));
        others.addAll(List.of(none));
        return Filter.of(storage, all, others);
    }

    boolean isPlaceholder(Named prefab) {
        return variation.has(prefab.entity());
    }

    /** Where a chunk's definitions have their poses, if anywhere. The two components have the same fields. */
    Column<?> poseOf(Chunk definitions) {
        return definitions.archetype().has(pose.type) ? pose : transform;
    }

    boolean isLiving(Entity entity) {
        return storage.exists(entity) && !deleted.has(entity);
    }

    /** The handle of the direct owner of the entity at a location, or 0. */
    long ownerAt(int location) {
        Columns columns = owner.at(location);
        return columns == null ? 0 : ((long[]) columns.arrays[0])[Chunk.rowOf(location)];
    }

    /** Adds a tag to some rows of a chunk, or takes it from them. */
    void tag(Chunk chunk, int[] rows, int count, Column<?> tag, boolean present) {
        Archetype to = storage.archetypes.change(chunk.archetype(), tag.type, present);
        if (count > 0 && to != chunk.archetype()) storage.move(chunk, rows, count, to, (target, from, moved) -> {});
    }
}
