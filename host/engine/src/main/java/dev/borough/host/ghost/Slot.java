package dev.borough.host.ghost;

import dev.borough.api.ghost.Ghosts;
import dev.borough.host.problem.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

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

    /** A bit for each lane in which its states differ. */
    int statesUnlike(Snapshot a, Snapshot b) {
        return state < 0 ? 0 : Snapshot.lanesUnlike(a.numbers[state], b.numbers[state]);
    }

    /** A bit for each lane in which anything of it differs. */
    int lanesUnlike(Snapshot a, Snapshot b) {
        int lanes = statesUnlike(a, b);
        for (int column = first; column < end(); column++)
            lanes |= Snapshot.lanesUnlike(a.numbers[column], b.numbers[column]);
        for (int lane = 0; rule.isBlob && a.blobs[first] != b.blobs[first] && lane < Snapshot.LANES; lane++) {
            if (!Arrays.equals(a.blobs[first][lane], b.blobs[first][lane])) lanes |= 1 << lane;
        }
        return lanes;
    }

    double real(String name, Snapshot snapshot, int lane) {
        int field = fieldNamed(name);
        return rule.fields.get(field).real(snapshot.numbers[columnOf(field)][lane]);
    }

    /** Of the field with an index among the rule's. */
    int columnOf(int field) {
        return first + rule.offsets[field];
    }

    private int fieldNamed(String name) {
        for (int i = 0; i < rule.fields.size(); i++) {
            if (rule.fields.get(i).field().name().equals(name)
                    && !rule.fields.get(i).isWide()) return i;
        }
        throw new IllegalArgumentException(
                rule.type + " has no @GhostField of 32 bits or fewer named " + Text.quote(name));
    }

    /** For a mod's code: each column is copied when it is first asked for, and the copy takes its place in the draft. */
    Ghosts.Chunk viewOf(Snapshot draft) {
        Map<String, int[]> copies = new HashMap<>();
        return name -> copies.computeIfAbsent(name, absent -> {
            int column = columnOf(fieldNamed(name));
            draft.numbers[column] = draft.numbers[column].clone();
            return draft.numbers[column];
        });
    }
}
