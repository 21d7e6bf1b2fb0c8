# What each limit measures. It begins the sentence of the fault `limit`.
limit_list_length: The length of a list
limit_expanded_file: A file's size with its aliases written out
limit_nesting: The depth of nesting
limit_file_values: The number of values in a file
limit_scalar_length: The length of a text or an expression
limit_extends_depth: The depth of `extends`
limit_parts: The number of a ruleset's parts
limit_bots: The number of bots
limit_merged_values: The number of values in the rules
limit_text_length: The length of a text
limit_rule_depth: The depth of rules that use rules
limit_expression_length: The length of an expression
limit_expression_depth: The depth of an expression
limit_type_depth: The depth of lists within lists
limit_value_size: The size of one value
limit_fields: The number of fields
limit_number: A number
limit_file_bytes: A file's size in bytes
limit_workbook_bytes: A workbook's unpacked size in bytes
limit_save_bytes: A save's size in bytes
limit_save_lines: The number of lines in a save
limit_images: The number of images
limit_all_image_bytes: The size of all images in bytes
limit_zip_bytes: A zip's size in bytes
limit_unpacked_zip: A zip's unpacked size in bytes
limit_zip_entries: The number of entries in a zip
limit_packed_files: The number of files in a zip or a link
limit_packed_rules: The number of rulesets and variants that come at once
limit_packed_rules_bytes: The size in bytes of the rules that come at once
limit_link_length: A link's length
limit_unpacked_link: A link's unpacked size in bytes
