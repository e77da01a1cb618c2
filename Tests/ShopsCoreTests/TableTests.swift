import Foundation
import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct TableTests {
    @Test(arguments: ["lexicon", "tables"]) func theEmbeddedFilesAreThoseOnDisk(name: String) throws {
        let folder = Path.absolute("\(testsFolder)/../Sources/Resources/\(name)")
        let onDisk = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".txt") }
        #expect(Set(onDisk) == Set(Resource.names(in: name)))
        for file in onDisk {
            let isCurrent = try Resource.bytes("\(name)/\(file)") == Files.read("\(folder)/\(file)", limit: .max)
            #expect(isCurrent, "\(file)")
        }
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
            let found = finder.phrases(in: Word.words(in: kind.spanishName).withoutSmallWords, likelier: .spanish)
            #expect(kind.isCatchAll || found.contains(where: \.concept.role.isThing), "\(kind.spanishName)")
        }
    }

    @Test func everyHighlightIsInMadrid() {
        for row in Resource.table("highlights") {
            #expect(Coordinate(text: row[1]).map(Madrid.isNear) == true, "\(row.text)")
        }
    }
}
