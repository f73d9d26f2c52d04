package dev.borough.host.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A map's text, and where it is from. */
record MapChoice(String file, @Nullable String mod, JsonInput.Bytes bytes) {
    static MapChoice ofFile(Path file) {
        return new MapChoice(file.toString(), null, () -> Files.newInputStream(file));
    }

    static MapChoice ofText(String json) {
        return new MapChoice("the map", null, () -> new ByteArrayInputStream(json.getBytes(UTF_8)));
    }

    /** By {@code <mod id>:<name>}. */
    static Map<String, MapChoice> shippedBy(List<Candidate> mods) {
        Map<String, MapChoice> maps = new TreeMap<>();
        for (Candidate mod : mods) {
            mod.jsonIn("maps").forEach((file, text) -> {
                String own = file.substring((mod.fileName() + "/maps/").length(), file.length() - ".json".length());
                maps.put(mod.id() + ":" + own, new MapChoice(file, mod.id(), () -> new ByteArrayInputStream(text)));
            });
        }
        return maps;
    }

    /** A map that a mod ships. A name alone is the base game's, or else the only such map. */
    static MapChoice named(String name, Roster roster) {
        Map<String, MapChoice> maps = shippedBy(roster.loaded());
        MapChoice exact = maps.get(Ids.qualify(Ids.BASE, name));
        if (exact != null) return exact;
        List<String> ids =
                maps.keySet().stream().filter(id -> Ids.nameOf(id).equals(name)).toList();
        if (ids.size() == 1) return requireNonNull(maps.get(ids.get(0)));
        throw Problem.error(
                        Code.BAD_MAP,
                        (ids.isEmpty() ? "there is no map or file named " : "several mods have a map named ")
                                + Text.quote(name))
                .at(Place.of(name))
                .withFix(
                        ids.isEmpty()
                                ? Text.suggest(name, maps.keySet(), "name a file, or a map of a loaded mod")
                                : "use one of " + String.join(", ", ids))
                .toException();
    }

    Source source() {
        return new Source(file, mod, Code.BAD_MAP);
    }
}
