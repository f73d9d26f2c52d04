package dev.borough.host.data;

import dev.borough.host.json.Json;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides between two mods that set one field. */
final class Conflicts {
    private final Declared declared;
    private final Map<String, Json> winners;
    private final Set<String> contested = new HashSet<>();
    private final Map<String, Problem> warnings = new LinkedHashMap<>();

    Conflicts(Declared declared, Map<String, Json> winners) {
        this.declared = declared;
        this.winners = winners;
    }

    /** The later value wins, unless the player has chosen the earlier's mod. */
    boolean laterWins(String field, Json old, Json now) {
        DataPack earlier = declared.packOf(old);
        DataPack later = declared.packOf(now);
        if (earlier.mod().equals(later.mod())) return true;
        Json choice = winners.get(field);
        String chosen = choice == null ? "" : choice.text("");
        if (chosen.equals(earlier.mod()) || chosen.equals(later.mod())) {
            contested.add(field);
            warnings.keySet().removeIf(key -> key.startsWith(field + "\n"));
            return chosen.equals(later.mod());
        }
        if (old.isSame(now)
                || field.startsWith(earlier.mod() + ":")
                || later.builtOn().test(earlier.mod())
                || earlier.builtOn().test(later.mod())) return true;
        String message = "mods " + Text.quote(earlier.mod()) + " and " + Text.quote(later.mod()) + " both set " + field
                + ": " + later.mod() + "'s " + now + " wins over " + old + " from " + old.place();
        warnings.put(
                field + "\n" + message,
                Problem.warning(Code.PATCH_CONFLICT, message)
                        .by(later.mod())
                        .at(now.place())
                        .withFix("choose in choices.json, in the mods folder: \"winners\": { \"" + field + "\": \""
                                + earlier.mod() + "\" }"));
        return true;
    }

    void clear() {
        warnings.clear();
    }

    List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(warnings.values());
        winners.forEach((field, mod) -> {
            if (contested.contains(field) || !declared.packs.containsKey(mod.text(""))) return;
            problems.add(Problem.warning(Code.BAD_CHOICES, "mod " + mod + " is in no conflict over " + field)
                    .at(mod.place())
                    .withFix("copy the field from the conflict's warning, or remove it"));
        });
        return problems;
    }
}
