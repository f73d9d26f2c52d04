package dev.borough.host.game.net;

import dev.borough.host.ghost.GhostCollectionPrefabSerializer;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Says exactly how a guest's game differs from the host's, to the guest. */
final class Mismatch {
    private Mismatch() {}

    static List<String> between(Message.Hello host, Message.Hello guest) {
        if (host.protocol() != guest.protocol()) return List.of("the host has another version of Borough");
        List<String> lines = compare("mod", host.mods(), guest.mods());
        return lines.isEmpty() ? compare("replicated component", host.components(), guest.components()) : lines;
    }

    private static List<String> compare(String kind, Map<String, String> host, Map<String, String> guest) {
        List<String> lines = new ArrayList<>();
        host.forEach((id, theirs) -> {
            String ours = guest.get(id);
            if (ours == null) lines.add("you lack the " + kind + " " + id + " " + theirs);
            else if (!ours.equals(theirs))
                lines.add("the " + kind + " " + id + " is " + theirs + " there, and " + ours + " here");
        });
        guest.forEach((id, ours) -> {
            if (!host.containsKey(id)) lines.add("the host lacks the " + kind + " " + id + " " + ours);
        });
        return lines;
    }

    static String of(Message.Announcement host, GhostCollectionPrefabSerializer own) {
        BiFunction<List<String>, List<String>, List<String>> only = (some, others) ->
                some.stream().filter(line -> !others.contains(line)).toList();
        return "the type hash of " + Text.quote(own.prefab()) + " differs: only the host has "
                + only.apply(host.description(), own.describe()) + ", and only you have "
                + only.apply(own.describe(), host.description());
    }
}
