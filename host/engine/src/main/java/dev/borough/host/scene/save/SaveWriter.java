package dev.borough.host.scene.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.scene.codec.Block;
import dev.borough.host.scene.codec.Wire;
import dev.borough.host.scene.section.Partition;
import dev.borough.host.scene.section.Section;
import dev.borough.host.scene.section.Sections;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a save or a scene. The blocks of what is loaded are made on all threads, and those of the rest are copied. */
public final class SaveWriter {
    private final EntityWorld world;
    private final Sections sections;

    public SaveWriter(EntityWorld world, Sections sections) {
        this.world = world;
        this.sections = sections;
    }

    /**
     * @param running the version of each mod that the city started with, by id
     * @param highest for those of which a higher version has run in it, that version
     */
    public void writeCity(OutputStream file, Map<String, String> running, Map<String, String> highest)
            throws IOException {
        Map<String, String> mods = new TreeMap<>(world.clock.mods);
        running.forEach((id, version) -> mods.put(id, highest.getOrDefault(id, version)));
        write(file, null, mods, new TreeMap<>(running));
    }

    /**
     * @param needed the version of each mod that the map names, by id
     * @param components what it gave its objects, as JSON
     */
    public void writeScene(OutputStream file, Map<String, String> needed, String components) throws IOException {
        write(file, new Header.Baked(components), new TreeMap<>(needed), Map.of());
    }

    private void write(
            OutputStream file, Header.@Nullable Baked scene, Map<String, String> mods, Map<String, String> running)
            throws IOException {
        Storage storage = world.storage;
        List<ComponentType> types = storage.registry.types().stream()
                .filter(type -> !storage.registry.isForgotten(type))
                .toList();
        Partition partition = sections.partition();
        List<List<Supplier<byte[]>>> parts = new ArrayList<>();
        parts.add(List.of(() -> Plan.write(storage, types)));
        parts.add(partition.blocksOf(Partition.META));
        sections.all.forEach(section -> parts.add(partition.blocksOf(section.index)));
        List<List<byte[]>> blocks = make(parts);

        List<Header.Entry> entries = new ArrayList<>();
        long offset = blocks.subList(0, 2).stream()
                .flatMap(List::stream)
                .mapToLong(block -> block.length)
                .sum();
        for (Section section : sections.all) {
            List<Integer> lengths =
                    section.isLoaded() ? lengthsOf(blocks.get(2 + section.index)) : sections.swap.lengths(section);
            entries.add(new Header.Entry(
                    section.cellX,
                    section.cellZ,
                    section.meta.handle(),
                    section.state,
                    section.due,
                    section.entities,
                    offset,
                    lengths));
            offset += lengths.stream().mapToLong(length -> length).sum();
        }
        Clock clock = world.clock;
        Map<String, Header.SystemState> systems = new TreeMap<>();
        clock.authors.forEach((id, author) ->
                systems.put(id, new Header.SystemState(author.created, author.lastRun, author.subscribed)));
        writeHeader(
                file,
                new Header(
                        scene,
                        clock.seed,
                        clock.tick,
                        storage.version(),
                        mods,
                        running,
                        scene == null ? clock.settings : Map.of(),
                        clock.guests.isEmpty() ? null : clock.guests,
                        systems,
                        types.stream().map(type -> type.schema).toList(),
                        sections.streams,
                        sections.size,
                        blocks.get(0).get(0).length,
                        lengthsOf(blocks.get(1)),
                        entries));

        for (int part = 0; part < blocks.size(); part++) {
            boolean isHere = part < 2 || sections.all.get(part - 2).isLoaded();
            for (byte[] block : isHere ? blocks.get(part) : sections.swap.get(sections.all.get(part - 2)))
                file.write(block);
        }
    }

    private List<List<byte[]>> make(List<List<Supplier<byte[]>>> parts) {
        List<Supplier<byte[]>> all = parts.stream().flatMap(List::stream).toList();
        byte[][] made = new byte[all.size()][];
        world.workers.run(made.length, i -> made[i] = all.get(i).get());
        Iterator<byte[]> next = List.of(made).iterator();
        List<List<byte[]>> blocks = new ArrayList<>();
        for (List<?> part : parts)
            blocks.add(Stream.generate(next::next).limit(part.size()).toList());
        return blocks;
    }

    private static List<Integer> lengthsOf(List<byte[]> blocks) {
        return blocks.stream().map(block -> block.length).toList();
    }

    private static void writeHeader(OutputStream file, Header header) throws IOException {
        byte[] json = Save.GSON.toJson(header).getBytes(UTF_8);
        Wire content = new Wire(new byte[json.length]);
        content.put(json, json.length);
        byte[] block = Block.pack(content);
        file.write(ByteBuffer.allocate(Save.PREAMBLE)
                .put(Save.MAGIC)
                .putInt(Save.FORMAT)
                .putInt(block.length)
                .array());
        file.write(block);
    }
}
