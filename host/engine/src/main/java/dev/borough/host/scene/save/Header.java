package dev.borough.host.scene.save;

import dev.borough.api.save.SceneSection;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.type.Schema;
import dev.borough.host.scene.codec.Wire;
import dev.borough.host.scene.section.Sections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a save says of itself, as JSON.
 *
 * @param scene null in a save of a city
 * @param version the storage's, which chunks' versions are compared with
 * @param mods by id, the highest version of every mod that has run in the city; in a scene, of those that it depends on
 * @param running the version of each that ran last
 * @param guests their numbers, by the digests of their passes; null if there have been none
 * @param layout the length of the block with the slots and chunks, which comes next
 * @param metadata the lengths of the blocks with the meta entities, which come after that
 */
record Header(
        @Nullable Baked scene,
        long seed,
        long tick,
        long version,
        Map<String, String> mods,
        Map<String, String> running,
        Map<String, String> settings,
        @Nullable Map<String, Integer> guests,
        Map<String, SystemState> systems,
        List<Schema> schemas,
        boolean streams,
        float sectionSize,
        int layout,
        List<Integer> metadata,
        List<Entry> sections) {
    /** Fails, in whatever way, unless nothing is missing and the blocks fill the rest of the file exactly. */
    void requireSound(long length) {
        Stream.of(
                        Map.copyOf(mods),
                        Map.copyOf(running),
                        Map.copyOf(settings),
                        Map.copyOf(systems),
                        scene == null ? "" : scene.components)
                .forEach(Objects::requireNonNull);
        Wire.require(schemas.stream().allMatch(Schema::isSound)
                && schemas.stream().map(Schema::id).distinct().count() == schemas.size());
        Wire.require(guests == null
                || guests.values().stream().allMatch(player -> player > 1 && player <= Clock.MOST_PLAYERS));
        Wire.require(tick >= 0 && sectionSize > 0 && sections.size() <= Sections.MOST);
        long end = layout + metadata.stream().mapToLong(size -> size).sum();
        for (Entry section : sections) {
            Wire.require(section.offset == end && section.state != null);
            end += section.blocks.stream().mapToLong(size -> size).sum();
        }
        Wire.require(end == length);
    }

    record SystemState(long created, long lastRun, long subscribed) {}

    /** @param components what the map gave its objects, as JSON, until those are made */
    record Baked(String components) {}

    /**
     * One section. Its bounds are its cell's numbers, and one more, times the section size.
     *
     * @param offset of its first block, from the end of the header's JSON
     * @param blocks their lengths
     */
    record Entry(
            int cellX,
            int cellZ,
            long meta,
            SceneSection.State state,
            long due,
            int entities,
            long offset,
            List<Integer> blocks) {}
}
