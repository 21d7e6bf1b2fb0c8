# German, model-translated.
limit_list_length: Die Länge einer Liste
limit_expanded_file: Die Größe einer Datei mit ausgeschriebenen Aliasen
limit_nesting: Die Tiefe der Verschachtelung
limit_file_values: Die Zahl der Werte in einer Datei
limit_scalar_length: Die Länge eines Texts oder Ausdrucks
limit_extends_depth: Die Tiefe von `extends`
limit_parts: Die Zahl der Teile eines Regelwerks
limit_bots: Die Zahl der Bots
limit_merged_values: Die Zahl der Werte in den Regeln
limit_text_length: Die Länge eines Texts
limit_rule_depth: Die Tiefe von Regeln, die Regeln verwenden,
limit_expression_length: Die Länge eines Ausdrucks
limit_expression_depth: Die Tiefe eines Ausdrucks
limit_type_depth: Die Tiefe von Listen in Listen
limit_value_size: Die Größe eines einzelnen Werts
limit_fields: Die Zahl der Felder
limit_number: Eine Zahl
limit_file_bytes: Die Größe einer Datei in Bytes
limit_workbook_bytes: Die entpackte Größe einer Arbeitsmappe in Bytes
limit_save_bytes: Die Größe eines Spielstands in Bytes
limit_save_lines: Die Zahl der Zeilen in einem Spielstand
limit_images: Die Zahl der Bilder
limit_all_image_bytes: Die Größe aller Bilder in Bytes
limit_zip_bytes: Die Größe einer Zip-Datei in Bytes
limit_unpacked_zip: Die entpackte Größe einer Zip-Datei in Bytes
limit_zip_entries: Die Zahl der Einträge in einer Zip-Datei
limit_packed_files: Die Zahl der Dateien in einer Zip-Datei oder einem Link
limit_packed_rules: Die Zahl der gleichzeitig ankommenden Regelwerke und Varianten
limit_packed_rules_bytes: Die Größe der gleichzeitig ankommenden Regeln in Bytes
limit_link_length: Die Länge eines Links
limit_unpacked_link: Die entpackte Größe eines Links in Bytes
