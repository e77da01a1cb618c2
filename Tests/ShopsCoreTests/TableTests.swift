import Platform
import Tables
import TestSupport
import Testing

@testable import ShopsCore

struct TableTests {
    @Test(arguments: DataTable.allCases) func theEmbeddedFileIsTheOneOnDisk(table: DataTable) throws {
        let path = "\(fixturesFolder)/../Sources/CTables/tables/\(table.rawValue).txt"
        #expect(try Array(table.text.utf8) == Files.read(path, limit: .max))
    }

    @Test func everyCategoryHasBothNamesAndIsFoundByEach() {
        for known in KnownCategory.all {
            let category = known.category
            for name in [category.key, category.englishName, category.spanishName] {
                #expect(Category(known: name) == category, "\(name)")
            }
        }
    }

    @Test func everyKindOnTheMapHasACategoryAndIsKnownToSearch() {
        let finder = PhraseFinder(lexicon: .builtIn)
        for kind in MapKind.all {
            #expect(kind.category != nil, "\(kind.spanishName)")
            let found = finder.phrases(in: Word.words(in: kind.spanishName).telling, likelier: .spanish)
            #expect(kind.isCatchAll || found.contains(where: \.concept.role.isThing), "\(kind.spanishName)")
        }
    }

    @Test func everyHighlightIsInMadrid() {
        for row in DataTable.highlights.rows {
            #expect(Coordinate(text: row[1]).map(Madrid.isNear) == true, "\(row.text)")
        }
    }
}
