package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.Mix;

/** What a city remembers of one system, across saves. */
public final class Author {
    private final long key;

    /** How many stable ids it has used. */
    public long created;

    /** The version of its last update, or -1. */
    public long lastRun = -1;

    public Author(String systemId) {
        key = Mix.of(systemId);
    }

    public long key() {
        return key;
    }

    long nextStableId() {
        return Mix.of(key, created++);
    }
}
