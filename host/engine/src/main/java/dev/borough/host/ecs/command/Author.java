package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.Mix;

/** What a city remembers of one system, across saves. */
public final class Author {
    private final long key;

    /** How many stable ids it has used. */
    public long created;

    /** The version of its last update, or -1. */
    public long lastRun = -1;

    /** The version at which it subscribed to objects, or -1. */
    public long subscribed = -1;

    // Its commands since the city started, which no save keeps. A skipped one's entity had gone.
    public long played;
    public long skipped;

    public Author(String systemId) {
        key = Mix.of(systemId);
    }

    public long key() {
        return key;
    }

    public long nextStableId() {
        return Mix.of(key, created++);
    }

    void nextStableIds(long[] ids, int from, int to) {
        long number = created - from;
        for (int i = from; i < to; i++) ids[i] = Mix.of(key, number + i);
        created += to - from;
    }
}
