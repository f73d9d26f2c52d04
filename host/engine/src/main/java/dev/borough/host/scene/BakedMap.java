package dev.borough.host.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Schema;
import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Ids;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.ByteArrayInputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a baked scene needs of the mods, and what of its map has to wait until the objects are made. */
public final class BakedMap {
    private static final long MOST_BYTES = 2L << 30;

    private final EntityWorld world;
    private final PrefabTable prefabs;

    public BakedMap(EntityWorld world, PrefabTable prefabs) {
        this.world = world;
        this.prefabs = prefabs;
    }

    private Set<Named> named(Class<?> holder, List<Class<?>> beside) {
        Column<?> column = new Column<>(world.storage, holder);
        LongSet handles = new LongOpenHashSet();
        for (Chunk chunk : Filter.of(world.storage, beside, List.of()).chunks())
            handles.addAll(LongArrayList.wrap((long[]) column.field(chunk, "prefab"), chunk.size()));
        return handles.longStream()
                .mapToObj(handle -> prefabs.of(new Entity(handle)))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(() -> new TreeSet<>(Comparator.comparing(Named::id))));
    }

    private Set<Named> placeholders() {
        return named(PrefabRef.class, List.of(PrefabRef.class, Placeholder.class));
    }

    private Set<Named> objects() {
        return named(CreationDefinition.class, List.of(CreationDefinition.class));
    }

    private Stream<Named> theme() {
        return Stream.ofNullable(prefabs.of(world.get(world.city(), MapInfo.class).theme));
    }

    /** The mods whose prefabs, theme or components it names. */
    public Set<String> mods(Long2ObjectMap<List<ComponentData>> components) {
        return Stream.concat(
                        Stream.of(placeholders().stream(), objects().stream(), theme())
                                .flatMap(named -> named)
                                .map(Named::id),
                        components.values().stream()
                                .flatMap(List::stream)
                                .map(component -> component.type().id()))
                .map(Ids::modOf)
                .collect(toSet());
    }

    public static String write(Long2ObjectMap<List<ComponentData>> components) {
        JsonArray objects = new JsonArray();
        components.keySet().longStream().sorted().forEach(stableId -> {
            JsonObject object = new JsonObject();
            object.addProperty("id", stableId);
            object.add("components", ComponentData.writeAll(components.get(stableId)));
            objects.add(object);
        });
        return "{\"objects\":" + objects + "}";
    }

    /**
     * Checks that the mods still have all that it names, and returns what {@link #write} was given.
     *
     * @param versions those of the mods that it was baked with
     * @param schemas those that it was baked with
     * @throws ProblemException if not
     */
    public Long2ObjectMap<List<ComponentData>> adopt(
            Source source,
            String components,
            Map<String, String> versions,
            List<Schema> schemas,
            @Nullable Named theme) {
        if (theme != null) {
            MapInfo info = world.get(world.city(), MapInfo.class);
            info.theme = theme.entity();
            world.add(world.city(), info);
        }
        Column<PlaceholderObjectElement> lists = new Column<>(world.storage, PlaceholderObjectElement.class);
        Stream.of(
                        theme().filter(named -> !named.isDefined),
                        placeholders().stream().filter(named -> !named.isDefined || !lists.has(named.entity())),
                        objects().stream().filter(named -> !named.isDefined || lists.has(named.entity())))
                .flatMap(named -> named)
                .forEach(named -> need(source, named.id(), named.isDefined, versions));
        for (Schema baked : schemas) {
            if (!components.contains("\"" + baked.id() + "\":")) continue;
            ComponentType type = world.storage.registry.find(baked.id());
            boolean isDefined = type != null && world.storage.registry.isDeclared(type);
            if (!isDefined || !reads(requireNonNull(type).schema, baked)) need(source, baked.id(), isDefined, versions);
        }
        source.requireSound();
        Long2ObjectMap<List<ComponentData>> read = new Long2ObjectOpenHashMap<>();
        Consumer<Json> reader = object -> read.put(
                object.get("id").whole(Long.MIN_VALUE, Long.MAX_VALUE, 0),
                ComponentData.readAll(
                        object.get("components"),
                        world.storage.registry,
                        (value, id) -> false,
                        value -> Optional.ofNullable(Placing.prefab(prefabs, value))
                                .map(Named::id)));
        JsonInput.read(
                source,
                () -> new ByteArrayInputStream(components.getBytes(UTF_8)),
                MOST_BYTES,
                Map.of("objects", reader));
        source.requireSound();
        return read;
    }

    /** The map's own values are kept by name, and no migration or renaming reaches them. */
    private static boolean reads(Schema now, Schema baked) {
        return now.version() == baked.version()
                && now.fields().stream()
                        .map(Field::name)
                        .toList()
                        .containsAll(baked.fields().stream().map(Field::name).toList());
    }

    private static void need(Source source, String id, boolean isDefined, Map<String, String> versions) {
        String mod = Ids.modOf(id);
        source.error(
                0,
                0,
                "the scene needs " + id
                        + (isDefined ? " as it was when it was baked" : ", which no loaded mod defines"),
                "install " + mod + " " + versions.getOrDefault(mod, "") + ", or bake the map again");
    }
}
