package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.host.data.Named;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A prefab as the mods' data and set-up have left it.
 *
 * @param name in the player's language
 * @param fields those that some mod has set; a list has one for each item
 */
public record PrefabFacts(String id, String name, List<Fact> fields) {
    /**
     * One value, and who set it.
     *
     * @param field its keys, with spaces between them, as a conflict names it
     * @param value as JSON; {@code null} where the mod removed it
     */
    public record Fact(String field, String value, String mod, String file, int line) {}

    static PrefabFacts of(Session session, String id) {
        Named prefab = session.prefabs.prefab(Ids.qualify(Ids.BASE, id));
        if (prefab == null) {
            throw Problem.error(Code.USAGE, "unknown prefab " + Text.quote(id))
                    .withFix(Text.suggest(
                            id,
                            session.prefabs.prefabIds(),
                            "write it as <mod id>:<name>, and check that its mod loads"))
                    .toException();
        }
        List<Fact> facts = new ArrayList<>();
        session.content
                .data
                .jsonOf(prefab.id())
                .ifPresent(json -> json.members().forEach((key, value) -> gather(key, value, facts)));
        return new PrefabFacts(prefab.id(), prefab.name(session.roster.choices.language()), facts);
    }

    private static void gather(String field, Json value, List<Fact> facts) {
        if (value.isObject() && !value.members().isEmpty())
            value.members().forEach((key, member) -> gather(field + " " + key, member, facts));
        else if (value.isList() && !value.items().isEmpty())
            value.items().forEach(item -> facts.add(fact(field, item)));
        else facts.add(fact(field, value));
    }

    private static Fact fact(String field, Json value) {
        return new Fact(field, value.write(), requireNonNull(value.source.mod), value.source.file, value.line());
    }
}
