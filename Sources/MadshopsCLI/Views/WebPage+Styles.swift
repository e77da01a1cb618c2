import ShopsCore

extension WebPage {
    /// One column that suits a phone, and on paper keeps each stop and each leg on one page.
    static let styles: Markup = """
        *{box-sizing:border-box}
        html{background:#faf7f1;color:#26221c;font:16px/1.45 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif}
        body{max-width:44rem;margin:0 auto;padding:1.5rem 1rem 2.5rem;overflow-wrap:anywhere}
        h1,h2{font-family:Georgia,"Times New Roman",serif;line-height:1.15;margin:0}
        h1{font-size:1.9rem}h2{font-size:1.25rem}p{margin:.35rem 0 0}a{color:#1f62b3}
        .brand{margin:0 0 .3rem;color:#c8322f;font-size:.78rem;font-weight:700;letter-spacing:.12em;\
        text-transform:uppercase}
        header{margin-bottom:1rem}.quiet,footer{color:#6b6457}footer{margin-top:2rem;font-size:.78rem}
        table{width:100%;margin:1rem 0 1.5rem;border-collapse:collapse}
        td{padding:.5rem .3rem;border-bottom:1px solid #e6dfd1;vertical-align:top}
        td:first-child,td:nth-child(2){width:1%;white-space:nowrap;font-variant-numeric:tabular-nums}
        td a{color:inherit;text-decoration:none;font-weight:600}td small{display:block}
        .n{display:inline-block;flex:none;min-width:1.6rem;padding:0 .3rem;border-radius:.8rem;background:#c8322f;\
        color:#fff;
        font:700 .85rem/1.6rem system-ui,sans-serif;text-align:center}.n.end{background:#26221c}
        article{margin:.9rem 0;padding:1rem;border:1px solid #e6dfd1;border-radius:14px;background:#fff}
        article h2{display:flex;gap:.6rem;align-items:center}
        .time{margin:0 0 .4rem;color:#c8322f;font-weight:700;font-variant-numeric:tabular-nums}
        .whole{white-space:nowrap}.open{color:#23744a}.check{color:#955a00;font-weight:600}\
        .text{white-space:pre-line;font-size:.92rem}
        .note{padding:.5rem .75rem;border-radius:8px;background:#fff4cf;white-space:pre-line}
        .leg{margin-left:.75rem;padding:.1rem 0 .1rem 1rem;border-left:3px dotted #cfc5b2;font-size:.92rem}
        .leg ol{margin:.4rem 0 .7rem;padding-left:1.4rem}.leg li{margin:.15rem 0}.train{color:#1f62b3}
        @media (min-width:38rem),print{
        div.way{display:grid;grid-template-columns:1fr 1fr;gap:1rem;align-items:start}\
        .way ol:only-child{grid-column:1/3}}
        @page{margin:14mm}
        @media print{html{background:#fff;font-size:10pt;print-color-adjust:exact;-webkit-print-color-adjust:exact}
        body{max-width:none;padding:0}article,.leg,tr,svg{break-inside:avoid}a{color:inherit;text-decoration:none}
        body>svg{width:72%;margin:0 auto}}
        """
}
