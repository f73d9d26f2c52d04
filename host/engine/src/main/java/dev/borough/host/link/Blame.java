package dev.borough.host.link;

import java.util.HashSet;
import java.util.Set;

/**
 * Who answers for the faults of one callback. When another mod's code throws inside it, that mod does, and the callback
 * may go on. If the same mod's code throws there again, the callback's own mod answers, so it cannot fail for ever unnamed.
 */
public final class Blame {
    private final String owner;
    private final Set<String> blamed = new HashSet<>();

    public Blame(String owner) {
        this.owner = owner;
    }

    public ModFault settle(ModFault fault) {
        return blamed.add(fault.mod()) ? fault : fault.blaming(owner);
    }
}
