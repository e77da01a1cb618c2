/// An `.xlsx` file with one sheet. Every cell but a coordinate is text, so nothing becomes a formula, a date or a number.
extension Export {
    private static let mainNamespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    private static let linkNamespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    private static let packageNamespace = "http://schemas.openxmlformats.org/package/2006"
    /// Excel calls a file damaged if a cell has more UTF-16 units than this.
    private static let longestCell = 32_767

    var workbook: [UInt8] {
        let parts: [(String, Markup)] = [
            ("[Content_Types].xml", Self.contentTypes),
            ("_rels/.rels", Self.links([("officeDocument", "xl/workbook.xml")])),
            ("xl/workbook.xml", Self.sheetList),
            (
                "xl/_rels/workbook.xml.rels",
                Self.links([("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")])
            ),
            ("xl/styles.xml", Self.styles),
            ("xl/worksheets/sheet1.xml", sheet),
        ]
        let declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
        return ZipArchive.bytes(of: parts.map { ($0, Array((declaration + $1.source).utf8)) })
    }

    private var sheet: Markup {
        let (columns, values) = table
        let widths = columns.indices.map { column -> Markup in
            let longest = values.prefix(200).compactMap { $0[column]?.count }.max() ?? 0
            let width = min(45, max(longest, columns[column].count) + 2)
            return "<col min=\"\(column + 1)\" max=\"\(column + 1)\" width=\"\(width)\" customWidth=\"1\"/>"
        }
        let rows = zip(1..., [columns] + values).map { number, row -> Markup in
            let cells = row.indices.compactMap { column -> Markup? in
                let isNumber = number > 1 && Self.degreeColumns.contains(columns[column])
                return row[column].map { Self.cell($0, row: number, column: column, isNumber: isNumber) }
            }
            return "<row r=\"\(number)\">\(cells)</row>\n"
        }
        return """
            <worksheet xmlns="\(Self.mainNamespace)"><sheetViews><sheetView workbookViewId="0">\
            <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>\
            <cols>\(widths)</cols><sheetData>\(rows)</sheetData></worksheet>
            """
    }

    private static func cell(_ value: String, row: Int, column: Int, isNumber: Bool) -> Markup {
        let reference = letters(ofColumn: column) + String(row)
        guard !isNumber else { return "<c r=\"\(reference)\"><v>\(value)</v></c>" }
        let cut = String(decoding: Array(value.utf16.prefix(longestCell)), as: UTF16.self)
        // Excel would read `_x0041_` as the letter A.
        let text = cut.contains("_x") ? cut.replacing(/_(?=x[0-9A-Fa-f]{4}_)/, with: "_x005F_") : cut
        return """
            <c r="\(reference)" s="\(row == 1 ? 2 : 1)" t="inlineStr"><is><t xml:space="preserve">\(text)</t></is></c>
            """
    }

    /// Returns `A` for column 0, and `AA` for column 26.
    private static func letters(ofColumn column: Int) -> String {
        let last = String(Unicode.Scalar(UInt8(ascii: "A") + UInt8(column % 26)))
        return column < 26 ? last : letters(ofColumn: column / 26 - 1) + last
    }

    private static func links(_ targets: [(type: String, path: String)]) -> Markup {
        let links = zip(1..., targets).map { number, target -> Markup in
            "<Relationship Id=\"rId\(number)\" Type=\"\(linkNamespace)/\(target.type)\" Target=\"\(target.path)\"/>"
        }
        return "<Relationships xmlns=\"\(packageNamespace)/relationships\">\(links)</Relationships>"
    }

    private static var sheetList: Markup {
        """
        <workbook xmlns="\(mainNamespace)" xmlns:r="\(linkNamespace)">\
        <sheets><sheet name="Madrid" sheetId="1" r:id="rId1"/></sheets></workbook>
        """
    }

    /// Style 1 is text, which is format 49, so that a cell stays text when it is edited. Style 2 is bold text.
    private static var styles: Markup {
        """
        <styleSheet xmlns="\(mainNamespace)">\
        <fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>\
        <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>\
        <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/>\
        <xf numFmtId="49" xfId="0" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" xfId="0" applyFont="1"/></cellXfs>\
        <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>
        """
    }

    private static var contentTypes: Markup {
        let type = "application/vnd.openxmlformats-officedocument.spreadsheetml"
        return """
            <Types xmlns="\(packageNamespace)/content-types">\
            <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
            <Default Extension="xml" ContentType="application/xml"/>\
            <Override PartName="/xl/workbook.xml" ContentType="\(type).sheet.main+xml"/>\
            <Override PartName="/xl/worksheets/sheet1.xml" ContentType="\(type).worksheet+xml"/>\
            <Override PartName="/xl/styles.xml" ContentType="\(type).styles+xml"/></Types>
            """
    }
}
