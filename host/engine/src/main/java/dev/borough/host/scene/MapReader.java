package dev.borough.host.scene;

import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.data.Pose;
import dev.borough.host.data.PrefabName;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills a new world from a map. */
public final class MapReader {
    private static final long MOST_BYTES = 2L << 30;
    public static final String USUAL_THEME = Ids.BASE + ":european";
    private static final Set<String> KEYS =
            Set.of("$schema", "name", "theme", "sectionSize", "hills", "water", "roads", "objects", "scatter");

    private MapReader() {}

    public static void declare(Registry registry) {
        registry.declare(MapInfo.class);
        registry.declare(Hill.class);
    }

    /**
     * @param theme replaces the map's own
     * @return the {@code components} of its objects, by stable id, for when those are made
     * @throws ProblemException with all that is wrong with the map
     */
    public static Long2ObjectMap<List<ComponentData>> read(
            Source source, JsonInput.Bytes bytes, EntityWorld world, PrefabTable prefabs, @Nullable Named theme) {
        Long2ObjectMap<List<ComponentData>> components = new Long2ObjectOpenHashMap<>();
        world.apply(commands -> {
            Placing placing = new Placing(world.storage, commands, prefabs);
            MapObjects objects = new MapObjects(placing, world.storage.registry);
            JsonInput.read(source, bytes, MOST_BYTES, Map.of("objects", objects::read))
                    .ifPresent(map -> {
                        map.only(KEYS).get("objects").items();
                        objects.link();
                        Landscape landscape = new Landscape(placing);
                        landscape.read(map);
                        landscape.hills.forEach(hill -> commands.append(world.city(), hill));
                        commands.add(world.city(), info(map, prefabs, theme));
                        commands.add(world.city(), placing.extent);
                    });
            source.requireSound();
            components.putAll(objects.components);
        });
        return components;
    }

    /** The stable ids that a site may have, given an object's key, {@code <scatter's key>#<index>}, or a stable id in hex. */
    public static long[] identitiesOf(String site) {
        LongStream.Builder all = LongStream.builder();
        Stream.of("objects", "roads", "water").forEach(list -> all.add(Placing.identity(list, site)));
        Matcher point = Pattern.compile("(.*)#(\\d{1,9})").matcher(site);
        if (point.matches())
            all.add(Mix.of(Placing.identity("scatter", point.group(1)), Integer.parseInt(point.group(2))));
        if (site.matches("\\p{XDigit}{16}")) all.add(Long.parseUnsignedLong(site, 16));
        return all.build().toArray();
    }

    private static MapInfo info(Json map, PrefabTable prefabs, @Nullable Named chosen) {
        MapInfo info = new MapInfo();
        info.name = map.get("name").text("");
        info.sectionSize = (float) map.get("sectionSize").number(1, Pose.MOST_METRES, info.sectionSize);
        Json own = map.get("theme");
        Named theme = prefabs.requirement(own.isPresent() ? own.id() : USUAL_THEME, PrefabName.Role.THEME);
        if (theme == null && own.isText() && chosen == null) {
            own.error(
                    "unknown theme " + own,
                    Text.suggest(own.id(), prefabs.idsOf(PrefabName.Role.THEME), "install the mod that has it"));
        }
        if (chosen != null) theme = chosen;
        if (theme != null) info.theme = theme.entity();
        return info;
    }
}
