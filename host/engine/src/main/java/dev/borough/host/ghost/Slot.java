package dev.borough.host.ghost;

import dev.borough.api.ghost.Ghosts;
import dev.borough.host.problem.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An entry of the shared table: where one component of one part is in a snapshot.
 *
 * @param state the column of its states, or -1
 * @param first its first column of numbers, or its index among the blobs
 */
record Slot(ComponentRule rule, int part, int state, int first) {
    /** After its last column of numbers. */
    int end() {
        return first + (rule.isBlob ? 0 : rule.stride);
    }

    int stateOf(Snapshot snapshot, int lane) {
        return state < 0 ? Snapshot.ON : snapshot.numbers[state][lane];
    }

    boolean differs(Snapshot a, Snapshot b, int lane) {
        for (int column = first; column < end(); column++) {
            if (a.numbers[column][lane] != b.numbers[column][lane]) return true;
        }
        return stateOf(a, lane) != stateOf(b, lane)
                || (rule.isBlob && !Arrays.equals(a.blobs[first][lane], b.blobs[first][lane]));
    }

    /** Whether some lane may. Snapshots share the columns that have not changed. */
    boolean differs(Snapshot a, Snapshot b) {
        return a.numbers[0] != b.numbers[0]
                || IntStream.range(first, end()).anyMatch(column -> a.numbers[column] != b.numbers[column]);
    }

    /** For a mod's code: each column is copied when it is first asked for, and the copy takes its place in the draft. */
    Ghosts.Chunk viewOf(Snapshot draft) {
        Map<String, int[]> copies = new HashMap<>();
        return name -> copies.computeIfAbsent(name, absent -> {
            int column = first;
            for (FieldRule field : rule.fields) {
                if (field.field().name().equals(name) && !field.isWide()) {
                    draft.numbers[column] = draft.numbers[column].clone();
                    return draft.numbers[column];
                }
                column += field.isWide() ? 2 : 1;
            }
            throw new IllegalArgumentException(
                    rule.type + " has no @GhostField of 32 bits or fewer named " + Text.quote(name));
        });
    }
}
