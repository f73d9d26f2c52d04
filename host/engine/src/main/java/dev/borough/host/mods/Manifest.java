package dev.borough.host.mods;

import dev.borough.host.json.Json;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.semver4j.Semver;

/** A mod's {@code mod.json}. */
record Manifest(
        String id,
        String name,
        Version version,
        @Nullable String main,
        Range api,
        SortedMap<String, Range> depends,
        SortedMap<String, Range> optional,
        SortedMap<String, Range> breaks) {
    private static final Set<String> KEYS = Set.of(
            "$schema",
            "id",
            "version",
            "name",
            "description",
            "authors",
            "main",
            "api",
            "depends",
            "optional",
            "breaks");

    /** Empty if it has no usable id. Any other fault is only in the value's source. */
    static Optional<Manifest> read(Json json, Predicate<String> hasClass) {
        json.only(KEYS);
        Json id = json.require("id");
        if (id.isText() && !Ids.isMod(id.text(""))) id.error(id + " is not a valid mod id", Ids.MOD_RULE);
        if (id.text("").equals(Ids.ENGINE)) id.error(id + " is the engine's own id", "choose another");

        json.get("description").text("");
        if (!json.get("authors").isText()) json.get("authors").items().forEach(author -> author.text(""));
        Json main = json.get("main");
        if (main.isText() && !hasClass.test(main.text(""))) {
            main.error(
                    "the mod has no class " + main,
                    "give the class's whole name, with its package, and pack it in the mod");
        }
        Manifest manifest = new Manifest(
                id.text(""),
                json.get("name").text(id.text("")),
                version(json.require("version")),
                main.isText() ? main.text("") : null,
                range(json.get("api")),
                ranges(json.get("depends"), id),
                ranges(json.get("optional"), id),
                ranges(json.get("breaks"), id));
        return Optional.of(manifest).filter(read -> Ids.isMod(read.id));
    }

    private static Version version(Json value) {
        return Version.parse(value.text("0")).orElseGet(() -> {
            value.error(value + " is not a version", "write it like \"1.2.0\"");
            return new Version(value.text(""), Semver.ZERO);
        });
    }

    private static Range range(Json value) {
        return Range.parse(value.text("*")).orElseGet(() -> {
            value.error(
                    value + " is not a range of versions", "write it like \">=1.1\", \"^1.2\", \">=1 <3\" or \"*\"");
            return Range.ANY;
        });
    }

    private static SortedMap<String, Range> ranges(Json object, Json ownId) {
        SortedMap<String, Range> ranges = new TreeMap<>();
        object.members().forEach((id, value) -> {
            if (!Ids.isMod(id)) value.keyError(Text.quote(id) + " is not a valid mod id", Ids.MOD_RULE);
            else if (id.equals(ownId.text(""))) value.keyError("the mod names itself here", "remove it");
            else ranges.put(id, range(value));
        });
        return ranges;
    }
}
