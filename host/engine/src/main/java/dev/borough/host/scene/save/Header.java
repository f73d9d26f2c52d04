package dev.borough.host.scene.save;

import dev.borough.host.ecs.type.Schema;
import java.util.List;
import java.util.Map;

/**
 * What a save says of itself, as JSON.
 *
 * @param version the storage's, which chunks' versions are compared with
 * @param mods the version of each mod that was running, by id
 */
record Header(
        long seed,
        long tick,
        long version,
        Map<String, String> mods,
        List<String> knownMods,
        Map<String, String> settings,
        Map<String, SystemState> systems,
        List<Schema> schemas,
        List<Section> sections) {

    record SystemState(long created, long lastRun, long subscribed) {}

    /** Its offset counts from the end of the header. */
    record Section(long offset, int length, int checksum) {}
}
