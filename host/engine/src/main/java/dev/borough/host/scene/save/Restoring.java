package dev.borough.host.scene.save;

import dev.borough.api.ecs.Entity;
import dev.borough.api.save.SceneSection;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Piece;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.link.Guard;
import dev.borough.host.problem.Ids;
import dev.borough.host.scene.codec.Pieces;
import dev.borough.host.scene.codec.Wire;
import dev.borough.host.scene.section.Section;
import dev.borough.host.scene.section.Sections;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads every block of a save once. That verifies it and brings it up to date, whether its entities go into the world or
 * its section waits in the swap.
 */
final class Restoring {
    private record Stored(long offset, int length) {}

    private final Save save;
    private final Header header;
    private final Sections sections;
    private final Storage storage;
    private final Pieces pieces;
    private final boolean bare;
    private final boolean evolves;

    Restoring(Save save, Sections sections, Guard guard, boolean bare) {
        this.save = save;
        this.sections = sections;
        this.bare = bare;
        header = save.header;
        storage = sections.storage;
        evolves = !storage.registry.evolutions().stream().allMatch(Evolution::isNone);
        pieces = new Pieces(
                storage.registry.evolutions(), (evolution, saved, rows) -> evolve(evolution, saved, rows, guard));
    }

    private Columns evolve(Evolution evolution, Columns saved, int rows, Guard guard) {
        if (!evolution.migrates()) return evolution.apply(saved, rows, storage.registry);
        Columns[] result = new Columns[1];
        guard.run(
                Ids.modOf(evolution.type.id()),
                "in a migration of " + evolution.type,
                () -> result[0] = evolution.apply(saved, rows, storage.registry));
        return result[0];
    }

    Sections run(Workers workers) {
        storage.restoreVersion(header.version());
        Int2ObjectMap<Chunk> chunks = Plan.read(save.block(0, header.layout()), storage, pieces, !bare);
        sections.size = header.sectionSize();
        sections.streams = header.streams();
        List<Stored> loaded = new ArrayList<>(blocks(header.layout(), header.metadata()));
        List<Runnable> tasks = new ArrayList<>();
        for (Header.Entry entry : header.sections()) {
            Section section = sectionOf(entry);
            if (section.isLoaded()) loaded.addAll(blocks(entry.offset(), entry.blocks()));
            else tasks.add(() -> shelve(section, blocks(entry.offset(), entry.blocks())));
        }
        for (Stored block : loaded) {
            if (bare) pieces.read(bytesOf(block)).forEach(piece -> piece.arriveIn(storage));
            else
                tasks.add(() -> pieces.read(bytesOf(block))
                        .forEach(piece -> piece.putAt(piece.locations, chunks::get, storage)));
        }
        // A mod's migrations may share its objects.
        if (storage.registry.evolutions().stream().anyMatch(Evolution::migrates)) tasks.forEach(Runnable::run);
        else workers.run(tasks.size(), i -> tasks.get(i).run());
        Wire.require(storage.slots.agreeWith(storage.allChunks(), sections.unloadedEntities()));
        Column<SectionTag> tags = new Column<>(storage, SectionTag.class);
        Wire.require(
                sections.all.get(0).isLoaded() && sections.all.stream().allMatch(section -> tags.has(section.meta)));
        return sections;
    }

    private Section sectionOf(Header.Entry entry) {
        Section section = sections.add(entry.cellX(), entry.cellZ());
        section.meta = new Entity(entry.meta());
        section.state = bare && section.index > 0 ? SceneSection.State.UNLOADED : entry.state();
        section.due = entry.due();
        section.entities = entry.entities();
        return section;
    }

    private static List<Stored> blocks(long offset, List<Integer> lengths) {
        List<Stored> blocks = new ArrayList<>();
        long at = offset;
        for (int length : lengths) {
            blocks.add(new Stored(at, length));
            at += length;
        }
        return blocks;
    }

    private byte[] bytesOf(Stored block) {
        return save.block(block.offset, block.length);
    }

    private void shelve(Section section, List<Stored> stored) {
        List<byte[]> blocks = new ArrayList<>();
        section.entities = 0;
        for (Stored block : stored) {
            byte[] bytes = bytesOf(block);
            List<Piece> read = pieces.read(bytes);
            for (Piece piece : read) {
                for (int slot : piece.slots) storage.slots.unload(slot);
                section.entities += piece.size;
            }
            blocks.add(evolves ? Pieces.write(read) : bytes);
        }
        sections.swap.put(section, blocks);
    }
}
